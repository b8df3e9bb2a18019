// `mlir-baseline IN [--no-rules] -o OUT --stats-json=FILE` runs MLIR's parser,
// greedy driver and printer on one file, and reports their CPU times as
// graft-opt does.
//
// MLIR has its quickest settings that reach the same fixpoint: top-down, with
// no folding, no simplification of regions, and no search for aliases. Loading
// the file and freeing the IR are not timed.
#include <cstdlib>
#include <ctime>

#include "llvm/Support/JSON.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/SourceMgr.h"
#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Dialect/Func/IR/FuncOps.h"
#include "mlir/Dialect/Quant/IR/Quant.h"
#include "mlir/IR/BuiltinOps.h"
#include "mlir/Parser/Parser.h"
#include "mlir/Transforms/GreedyPatternRewriteDriver.h"
#include "ops.h"

namespace {

template <class Work>
double CpuMs(const Work& work) {
  const std::clock_t start = std::clock();
  work();
  return 1e3 * (std::clock() - start) / CLOCKS_PER_SEC;
}

void Require(bool holds, const char* what) {
  if (!holds) llvm::report_fatal_error(what, /*gen_crash_diag=*/false);
}

}  // namespace

int main(int argc, char** argv) {
  Require(argc == 5 || argc == 6, "see main.cc for the arguments");
  const llvm::StringRef input = argv[1];
  const bool no_rules = llvm::StringRef(argv[2]) == "--no-rules";
  const llvm::StringRef output = argv[argc - 2];
  const llvm::StringRef stats_path =
      llvm::StringRef(argv[argc - 1]).split('=').second;

  // A volatile file is read now, and not mapped and read while it is parsed.
  auto buffer = llvm::MemoryBuffer::getFile(input, /*IsText=*/false,
                                            /*RequiresNullTerminator=*/true,
                                            /*IsVolatile=*/true);
  Require(!buffer.getError(), "cannot read the input");
  llvm::SourceMgr sources;
  sources.AddNewSourceBuffer(std::move(*buffer), llvm::SMLoc());
  std::error_code error;
  llvm::raw_fd_ostream out(output, error);
  Require(!error, "cannot write the output");
  out.SetBufferSize(1 << 16);

  mlir::MLIRContext context(mlir::MLIRContext::Threading::DISABLED);
  context.loadDialect<mlir::arith::ArithDialect, mlir::func::FuncDialect,
                      mlir::quant::QuantDialect, baseline::tf::TFDialect,
                      baseline::tfl::TFLDialect>();
  mlir::RewritePatternSet rules(&context);
  if (!no_rules) baseline::AddRules(rules);
  const mlir::FrozenRewritePatternSet frozen(std::move(rules));
  const mlir::GreedyRewriteConfig config =
      mlir::GreedyRewriteConfig()
          .setUseTopDownTraversal()
          .setRegionSimplificationLevel(
              mlir::GreedySimplifyRegionLevel::Disabled)
          .enableFolding(false);

  mlir::OwningOpRef<mlir::ModuleOp> module;
  llvm::json::Object stats;
  stats["parse_ms"] = CpuMs([&] {
    module = mlir::parseSourceFile<mlir::ModuleOp>(sources, &context);
  });
  Require(static_cast<bool>(module), "the input is not valid");
  stats["rewrite_ms"] = CpuMs([&] {
    for (auto function : module->getOps<mlir::func::FuncOp>()) {
      Require(succeeded(applyPatternsGreedily(function, frozen, config)),
              "the rules reach no fixpoint");
    }
  });
  stats["print_ms"] = CpuMs([&] {
    module->print(out,
                  mlir::OpPrintingFlags().assumeVerified().useLocalScope());
    out.close();
  });
  llvm::raw_fd_ostream(stats_path, error)
      << llvm::json::Value(std::move(stats));
  std::_Exit(error ? 1 : 0);
}
