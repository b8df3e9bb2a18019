// A parsed .td file with all that it includes, and messages about its records.

#ifndef GRAFT_TBLGEN_RECORDS_SOURCES_H_
#define GRAFT_TBLGEN_RECORDS_SOURCES_H_

#include <memory>
#include <set>
#include <string>
#include <vector>

#include "graft/tblgen/records/fields.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"

namespace graft::tblgen {

struct Position {
  // The main file as it was given, and any other as it was included.
  std::string file;
  unsigned line = 0;
  std::string path = {};  // As it was opened, for #line.
};

class Sources {
 public:
  explicit Sources(llvm::raw_ostream& messages) : messages_(messages) {}

  // False after a syntax error. Only `is_ods` lets it include MLIR's base
  // files.
  bool Parse(const llvm::MemoryBuffer& file,
             const std::vector<std::string>& include_dirs, bool is_ods = false);

  const llvm::RecordKeeper& records() const { return records_; }
  std::set<std::string> IncludedFiles() const;

  // Where a record was defined or, if it is found soon after, `text`.
  Position PositionOf(const Record* record, StringRef text = "") const;
  // A record's name, or for one without a name what made it: `HasRank<2>`.
  std::string Spell(const Record* record) const;

  void Error(const Record* record, const std::string& message);
  void Warning(const Record* record, const std::string& message);
  int num_errors() const { return num_errors_; }

 private:
  void Report(const Record* record, llvm::SourceMgr::DiagKind kind,
              const std::string& message);
  // The file's text from the record's definition on.
  StringRef TextFrom(const Record* record) const;
  // LLVM 19 places a record without a name at its class, and not where it was
  // written. That class, or null if the record has a place of its own.
  const Record* ClassInPlaceOf(const Record* record) const;
  // The first file that holds `text`, or nothing.
  StringRef FileWith(StringRef text) const;

  llvm::raw_ostream& messages_;
  llvm::SourceMgr files_;
  llvm::RecordKeeper records_;
  std::set<std::pair<const Record*, std::string>> reported_;
  int num_errors_ = 0;
};

// Reports the mistakes of one record, as "in rule 'X': ...".
class Reporter {
 public:
  Reporter(Sources& sources, const Record* record, std::string subject)
      : sources_(sources), record_(record), subject_(std::move(subject)) {}

  // Null, so that a function that gives a pointer can return it.
  std::nullptr_t Error(const std::string& message) {
    sources_.Error(record_, "in " + subject_ + ": " + message);
    failed_ = true;
    return nullptr;
  }
  bool failed() const { return failed_; }
  const Record* record() const { return record_; }

 private:
  Sources& sources_;
  const Record* record_;
  std::string subject_;
  bool failed_ = false;
};

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_RECORDS_SOURCES_H_
