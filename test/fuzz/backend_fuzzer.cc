// Fuzzes what graft-tblgen does with the records of a .td file. One that
// includes MLIR's base files is imported.
#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <string>

#include "graft/tblgen/backend.h"
#include "graft/tblgen/import/import_ods.h"

namespace graft::tblgen {
namespace {

// Once LLVM's parser has reported a mistake, it may exit or crash. That is no
// finding in the backend, so the parser is left at its first message.
class Messages : public llvm::raw_ostream {
 public:
  Messages() : raw_ostream(/*unbuffered=*/true) {}

  bool ParseUntilFirst(Sources& sources, const llvm::MemoryBuffer& file,
                       bool is_ods = false) {
    const auto folder = std::filesystem::path(__FILE__).parent_path();
    if (setjmp(after_parsing_) != 0) return false;
    parsing_ = true;
    const bool parsed =
        sources.Parse(file,
                      {folder / "../../patterns", folder / "../language/Inputs",
                       GRAFT_MLIR_FOLDER},
                      is_ods);
    parsing_ = false;
    return parsed;
  }

 private:
  void write_impl(const char* /*text*/, size_t /*size*/) override {
    if (parsing_) std::longjmp(after_parsing_, 1);
  }
  uint64_t current_pos() const override { return 0; }

  std::jmp_buf after_parsing_;
  bool parsing_ = false;
};

// What it writes must parse.
bool Import(llvm::StringRef text) {
  Messages messages;
  Sources ods(messages);
  Sources base(messages);
  Sources imported(llvm::errs());
  using llvm::MemoryBuffer;
  if (!messages.ParseUntilFirst(ods,
                                *MemoryBuffer::getMemBufferCopy(text, "in.td"),
                                /*is_ods=*/true) ||
      ods.records().getClass("CombinedPred") == nullptr ||
      !messages.ParseUntilFirst(
          base, *MemoryBuffer::getMemBuffer("include \"base/graft.td\""))) {
    return false;
  }
  std::string written;
  llvm::raw_string_ostream out(written);
  ImportOds(ods, base, "in.td", out, llvm::nulls());
  if (!messages.ParseUntilFirst(imported,
                                *MemoryBuffer::getMemBuffer(written, "out.td")))
    std::abort();
  return true;
}

bool Compile(llvm::StringRef text) {
  if (text.contains("include \"mlir/")) return Import(text);
  Messages messages;
  Sources sources(messages);
  const auto file = llvm::MemoryBuffer::getMemBufferCopy(text, "in.td");
  if (!messages.ParseUntilFirst(sources, *file)) return false;
  const Request everything = {.ops = true,
                              .rewriters = true,
                              .rule_docs = true,
                              .op_docs = true,
                              .function_docs = true,
                              .tree = true};
  // A refusal needs a reason.
  if (!RunBackend(sources, everything, llvm::nulls()) &&
      sources.num_errors() == 0) {
    std::abort();
  }
  return true;
}

}  // namespace
}  // namespace graft::tblgen

extern "C" {

// The jump leaks, and LLVM's libraries were not built to unpoison their arenas.
// They allocate so often that recording each stack would halve the speed.
const char* __asan_default_options() {
  return "detect_leaks=0:allow_user_poisoning=0:malloc_context_size=0";
}

int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  // What does not parse is kept out of the corpus.
  return graft::tblgen::Compile({reinterpret_cast<const char*>(data), size})
             ? 0
             : -1;
}

}  // extern "C"
