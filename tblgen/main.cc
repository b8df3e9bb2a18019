// graft-tblgen: its flags and its files.
#include "graft/tblgen/backend.h"
#include "graft/tblgen/emit/code.h"
#include "graft/tblgen/import/import_ods.h"
#include "graft/tblgen/tflite/emit_encoding.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Signals.h"

namespace graft::tblgen {
namespace {

namespace cl = llvm::cl;

struct Flags {
  cl::OptionCategory own{"graft-tblgen options"};
  cl::opt<std::string> input{cl::Positional, cl::desc("FILE.td"), cl::init("-"),
                             cl::cat(own)};
  cl::opt<std::string> output{"o", cl::desc("Output file"),
                              cl::value_desc("FILE"), cl::init("-"),
                              cl::cat(own)};
  cl::opt<std::string> depfile{
      "d", cl::desc("Write the output's dependencies, for Make or Ninja"),
      cl::value_desc("FILE"), cl::cat(own)};
  cl::list<std::string> include_dirs{"I", cl::desc("Add a folder for includes"),
                                     cl::value_desc("DIR"), cl::Prefix,
                                     cl::cat(own)};
  cl::opt<bool> write_if_changed{
      "write-if-changed",
      cl::desc("Leave the output alone if it would stay the same"),
      cl::cat(own)};
  cl::opt<std::string> cpp_namespace{
      "namespace", cl::desc("The C++ namespace of kOps and kRules"),
      cl::value_desc("NAME"), cl::init("rules"), cl::cat(own)};
  cl::opt<std::string> library{
      "library", cl::desc("With -gen-ops, the ops of this OpLibrary"),
      cl::value_desc("RECORD"), cl::cat(own)};

  cl::opt<bool> ops{"gen-ops", cl::desc("C++ for the ops"), cl::cat(own)};
  cl::opt<bool> rewriters{"gen-rewriters", cl::desc("C++ for the rules"),
                          cl::cat(own)};
  cl::opt<bool> rule_docs{
      "gen-rule-docs", cl::desc("A reference page of the rules"), cl::cat(own)};
  cl::opt<bool> op_docs{"gen-op-docs", cl::desc("A reference page of the ops"),
                        cl::cat(own)};
  cl::opt<bool> function_docs{"gen-function-docs",
                              cl::desc("A reference page of the functions"),
                              cl::cat(own)};
  cl::opt<bool> tflite{"gen-tflite",
                       cl::desc("C++ for the encoding of .tflite files"),
                       cl::cat(own)};
  cl::opt<bool> tree{"dump-tree", cl::desc("The decision tree of the rules"),
                     cl::cat(own)};
  cl::opt<bool> import{
      "import-ods",
      cl::desc("Graft's definitions of the ops in a file of MLIR's ODS"),
      cl::cat(own)};
};

bool Fail(const llvm::Twine& message) {
  llvm::errs() << "graft-tblgen: error: " << message << "\n";
  return false;
}

// The file's own folder comes last but for Graft's .td files, which lie at a
// fixed place relative to this program.
std::vector<std::string> IncludeDirs(const Flags& flags, const char* argv0) {
  std::vector<std::string> folders(flags.include_dirs.begin(),
                                   flags.include_dirs.end());
  const std::string program =
      llvm::sys::fs::getMainExecutable(argv0, reinterpret_cast<void*>(&Fail));
  folders.push_back(
      Cat(llvm::sys::path::parent_path(llvm::sys::path::parent_path(program)),
          "/include/graft/patterns"));
  folders.push_back(llvm::sys::path::parent_path(flags.input).str());
  for (std::string& folder : folders) {
    while (folder.size() > 1 && folder.back() == '/') folder.pop_back();
  }
  return folders;
}

// Through a temporary file, so that a failure leaves the old one whole.
bool Write(const std::string& path, const std::string& text,
           bool only_if_changed) {
  if (only_if_changed && path != "-") {
    const auto old = llvm::MemoryBuffer::getFile(path);
    if (old && (*old)->getBuffer() == text) return true;
  }
  llvm::Error error = llvm::writeToOutput(path, [&](llvm::raw_ostream& out) {
    out << text;
    return llvm::Error::success();
  });
  return !error || Fail("cannot write " + llvm::toString(std::move(error)));
}

std::string EscapeForMake(StringRef path) {
  return Join(path, "", [](char c) {
    return Cat(c == '$' ? "$" : c == ' ' || c == '#' ? "\\" : "", c);
  });
}

struct Parsing {
  const std::string& file;
  const Sources& sources;
  bool is_over = false;
};

// LLVM's parser recurses without a limit, and crashes after some of the errors
// that it reports.
void ExitIfParserCrashed(void* state) {
  const auto& parsing = *static_cast<const Parsing*>(state);
  if (parsing.is_over) return;
  if (parsing.sources.num_errors() == 0) {
    llvm::errs() << parsing.file
                 << ": error: it is nested too deeply for TableGen's parser; "
                    "does a file include itself, or a class use itself?\n";
  }
  std::_Exit(1);
}

bool Run(const Flags& flags, const char* argv0) {
  const Request request = {
      .ops = flags.ops,
      .rewriters = flags.rewriters,
      .rule_docs = flags.rule_docs,
      .op_docs = flags.op_docs,
      .function_docs = flags.function_docs,
      .tree = flags.tree,
      .library = flags.library,
      .cpp_namespace = flags.cpp_namespace,
      .input_name = llvm::sys::path::filename(flags.input).str(),
      .output_name = flags.output};
  if (std::ranges::count(
          std::array<bool, 7>{flags.ops || flags.rewriters, flags.rule_docs,
                              flags.op_docs, flags.function_docs, flags.tree,
                              flags.tflite, flags.import},
          true) != 1) {
    return Fail("choose one thing to generate; see --help");
  }
  if (!IsNamespace(request.cpp_namespace))
    return Fail("'" + request.cpp_namespace + "' cannot be a C++ namespace");
  const auto file = llvm::MemoryBuffer::getFileOrSTDIN(flags.input);
  if (!file)
    return Fail("cannot read '" + flags.input +
                "': " + file.getError().message());

  Sources sources(llvm::errs());
  Parsing parsing = {flags.input, sources};
  llvm::sys::AddSignalHandler(ExitIfParserCrashed, &parsing);
  if (!sources.Parse(**file, IncludeDirs(flags, argv0), flags.import))
    return false;
  parsing.is_over = true;
  if (!request.library.empty() &&
      !IsA(sources.records().getDef(request.library), "OpLibrary")) {
    return Fail("'" + request.library + "' is not an OpLibrary");
  }
  std::string text;
  llvm::raw_string_ostream out(text);
  if (flags.import) {
    Sources base(llvm::errs());
    if (!base.Parse(
            *llvm::MemoryBuffer::getMemBuffer("include \"base/graft.td\""),
            IncludeDirs(flags, argv0)))
      return false;
    if (sources.records().getClass("CombinedPred") == nullptr)
      return Fail("-import-ods needs a file that includes MLIR's OpBase.td");
    ImportOds(sources, base, request.input_name, out, llvm::errs());
  } else if (flags.tflite) {
    const Record* encoding = sources.records().getDef("TFL_Encoding");
    if (encoding == nullptr) return Fail("-gen-tflite needs tfl/encoding.td");
    if (!EmitTfliteEncoding(sources, *encoding, out)) return false;
  } else if (!RunBackend(sources, request, out)) {
    return false;
  }

  const std::string dependencies =
      Cat(EscapeForMake(flags.output), ": ", EscapeForMake(flags.input), " ",
          Join(sources.IncludedFiles(), " ", EscapeForMake), "\n");
  return (flags.depfile.empty() || Write(flags.depfile, dependencies, false)) &&
         Write(flags.output, text, flags.write_if_changed);
}

}  // namespace
}  // namespace graft::tblgen

int main(int argc, char** argv) {
  graft::tblgen::Flags flags;
  llvm::cl::HideUnrelatedOptions(flags.own);
  llvm::cl::SetVersionPrinter([](llvm::raw_ostream& out) {
    out << "graft-tblgen " GRAFT_VERSION "\n";
  });
  llvm::cl::ParseCommandLineOptions(argc, argv, "Compiles Graft's .td files\n");
  return graft::tblgen::Run(flags, argv[0]) ? 0 : 1;
}
