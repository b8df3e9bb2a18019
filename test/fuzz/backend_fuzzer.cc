// Fuzzes what graft-tblgen does with the records of a .td file.
#include <csetjmp>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <filesystem>

#include "graft/tblgen/backend.h"

namespace graft::tblgen {
namespace {

// LLVM's parser ends the process at some mistakes, once it has reported them.
// That is no finding, so while it runs, exit() leads back here.
std::jmp_buf* after_parsing = nullptr;

bool Parse(Sources& sources, const llvm::MemoryBuffer& file) {
  const auto folder = std::filesystem::path(__FILE__).parent_path();
  std::jmp_buf here;
  after_parsing = &here;
  volatile bool parsed = false;
  if (setjmp(here) == 0) {
    parsed = sources.Parse(
        file, {folder / "../../patterns", folder / "../language/Inputs"});
  }
  after_parsing = nullptr;
  return parsed;
}

bool Compile(llvm::StringRef text) {
  Sources sources(llvm::nulls());
  if (!Parse(sources, *llvm::MemoryBuffer::getMemBufferCopy(text, "in.td"))) {
    return false;
  }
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

[[noreturn]] void __real_exit(int status);

[[noreturn]] void __wrap_exit(int status) {
  using graft::tblgen::after_parsing;
  if (after_parsing != nullptr) std::longjmp(*after_parsing, 1);
  __real_exit(status);
}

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
