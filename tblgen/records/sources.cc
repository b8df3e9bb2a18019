#include "graft/tblgen/records/sources.h"

#include "graft/tblgen/records/syntax_errors.h"
#include "graft/tblgen/records/text.h"
#include "llvm/Config/llvm-config.h"
#include "llvm/Support/VirtualFileSystem.h"
#include "llvm/TableGen/Parser.h"

namespace graft::tblgen {
namespace {

using llvm::SourceMgr;

// How far from its record a snippet is looked for.
constexpr size_t kMaxRecordLength = 4096;

void PrintSyntaxError(const llvm::SMDiagnostic& error, void* printer) {
  static_cast<SyntaxErrorPrinter*>(printer)->Print(error);
}

}  // namespace

bool Sources::Parse(const llvm::MemoryBuffer& file,
                    const std::vector<std::string>& include_dirs, bool is_ods) {
  StringRef text = file.getBuffer();
  if (text.starts_with("\xFF\xFE") || text.starts_with("\xFE\xFF")) {
    messages_ << file.getBufferIdentifier()
              << ":1:1: error: the file is in UTF-16; save it as UTF-8\n";
    return false;
  }
  text.consume_front(kByteOrderMark);
  // LLVM refuses a preprocessor line that ends its file.
  files_.AddNewSourceBuffer(llvm::MemoryBuffer::getMemBufferCopy(
                                text.str() + "\n", file.getBufferIdentifier()),
                            llvm::SMLoc());
  files_.setIncludeDirs(include_dirs);
  SyntaxErrorPrinter printer(records_, messages_, num_errors_, is_ods);
  files_.setDiagHandler(PrintSyntaxError, &printer);
#if LLVM_VERSION_MAJOR >= 22
  files_.setVirtualFileSystem(llvm::vfs::getRealFileSystem());
#endif
  const bool failed = llvm::TableGenParseFile(files_, records_);
  files_.setDiagHandler(nullptr);
  return !failed && !printer.RefuseMlirBase(files_);
}

std::set<std::string> Sources::IncludedFiles() const {
  std::set<std::string> paths;
  for (unsigned id = 2; id <= files_.getNumBuffers(); ++id) {
    paths.insert(files_.getMemoryBuffer(id)->getBufferIdentifier().str());
  }
  return paths;
}

StringRef Sources::TextFrom(const Record* record) const {
  if (record->getLoc().empty()) return {};
  const llvm::SMLoc location = record->getLoc().front();
  const unsigned id = files_.FindBufferContainingLoc(location);
  if (id == 0) return {};
  const char* start = location.getPointer();
  return StringRef(start, files_.getMemoryBuffer(id)->getBufferEnd() - start)
      .take_front(kMaxRecordLength);
}

const Record* Sources::ClassInPlaceOf(const Record* record) const {
  const Record* named =
      records_.getClass(TextFrom(record).split('<').first.trim());
  const bool shares_place = named != nullptr && record->isAnonymous() &&
                            named->getLoc().front() == record->getLoc().front();
  return shares_place ? named : nullptr;
}

StringRef Sources::FileWith(StringRef text) const {
  for (unsigned id = 1; id <= files_.getNumBuffers(); ++id) {
    const StringRef file = files_.getMemoryBuffer(id)->getBuffer();
    if (file.contains(text)) return file;
  }
  return {};
}

Position Sources::PositionOf(const Record* record, StringRef text) const {
  const StringRef first_line = text.ltrim().split('\n').first;
  StringRef rest;
  if (!first_line.empty() && ClassInPlaceOf(record) != nullptr)
    rest = FileWith(first_line);
  if (rest.empty()) rest = TextFrom(record);
  if (rest.empty()) return {};
  const size_t offset = rest.find(first_line);
  const auto location = llvm::SMLoc::getFromPointer(
      rest.data() + (offset == StringRef::npos ? 0 : offset));
  const unsigned id = files_.FindBufferContainingLoc(location);
  StringRef file = files_.getMemoryBuffer(id)->getBufferIdentifier();
  for (const std::string& folder : files_.getIncludeDirs()) {
    if (id != files_.getMainFileID() && file.consume_front(folder + "/")) break;
  }
  return {file.str(), files_.FindLineNumber(location, id),
          files_.getMemoryBuffer(id)->getBufferIdentifier().str()};
}

std::string Sources::Spell(const Record* record) const {
  if (auto name = OptionalStringField(record, "spelledAs")) return *name;
  if (!record->isAnonymous()) return record->getName().str();
  if (const Record* made_by = ClassInPlaceOf(record))
    return made_by->getName().str() + "<...>";
  const StringRef rest = TextFrom(record);
  int depth = 0;
  bool quoted = false;
  for (size_t i = 0; i < rest.size(); ++i) {
    if (rest[i] == '\\')
      ++i;
    else if (rest[i] == '"')
      quoted = !quoted;
    else if (!quoted && rest[i] == '<')
      ++depth;
    else if (!quoted && rest[i] == '>' && --depth == 0)
      return OneLine(rest.take_front(i + 1));
  }
  return record->getName().str();
}

void Sources::Error(const Record* record, const std::string& message) {
  ++num_errors_;
  Report(record, SourceMgr::DK_Error, message);
}

void Sources::Warning(const Record* record, const std::string& message) {
  Report(record, SourceMgr::DK_Warning, message);
}

void Sources::Report(const Record* record, SourceMgr::DiagKind kind,
                     const std::string& message) {
  if (!reported_.emplace(record, message).second) return;
  std::string text = message;
  for (const llvm::SMLoc location : record->getLoc()) {
    files_.GetMessage(location, kind, text).print(nullptr, messages_);
    kind = SourceMgr::DK_Note;
    text = "instantiated here";
  }
}

}  // namespace graft::tblgen
