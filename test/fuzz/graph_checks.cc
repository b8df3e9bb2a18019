#include "graft/test/fuzz/graph_checks.h"

#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

#include "graft/engine/driver/driver.h"
#include "graft/engine/passes/weights.h"
#include "graft/engine/tools/graph_file.h"
#include "graft/engine/tools/tflite_tool.h"
#include "graft/runtime/ir/verifier.h"
#include "graft/test/fuzz/rules.h"

namespace graft::fuzz {
namespace {

// A .tflite file spells out a splat, so larger ones would only fill memory.
constexpr int64_t kMaxWrittenElements = 1 << 16;

void Require(const absl::Status& status, const char* what) {
  if (status.ok()) return;
  std::cerr << "finding: " << what << ": " << status.message() << '\n';
  std::abort();
}

bool HasLargeConstant(const Graph& graph) {
  bool found = false;
  Walk(graph.module(), [&](Op op) {
    found |= std::ranges::any_of(op.slots(), [](Attr attr) {
      return Dense::From(attr) &&
             Dense::From(attr).size() > kMaxWrittenElements;
    });
  });
  return found;
}

class GraphChecks {
 public:
  GraphChecks() {
    Require(tool_.LoadOps(context_), "the ops do not load");
    Require(context_.Load(forms::kOps), "the custom forms do not load");
  }

  bool Run(std::string_view bytes, std::string_view weights) {
    const auto graph = Read(bytes);
    if (!graph.ok()) return false;
    if (!weights.empty() &&
        !BindWeights(**graph, Source::FromBytes(weights)).ok())
      return false;
    CheckIntact(**graph);
    const auto convert =
        std::ranges::find(tool_.pass_flags, "tfl-convert", &PassFlag::name);
    absl::StatusOr<Driver> driver =
        Driver::Create(context_, convert->make("").value(),
                       {.rules = {.fast_math = bytes.size() % 2 == 1},
                        .verify_fixpoint = true});
    const absl::Status status = driver->Run(**graph);
    if (absl::IsInvalidArgument(status)) return true;  // It refuses the input.
    Require(status, "the conversion fails");
    CheckIntact(**graph);
    return true;
  }

 private:
  absl::StatusOr<std::unique_ptr<Graph>> Read(std::string_view bytes) {
    return ReadGraph(tool_, context_, Source::FromBytes(bytes));
  }

  absl::StatusOr<std::string> Write(const Graph& graph, std::string_view format,
                                    const PrintOptions& options = {}) {
    StringSink sink;
    std::vector<Diagnostic> warnings;
    const absl::Status status =
        WriteGraph(tool_, graph, format, options, sink, warnings);
    if (!status.ok()) return status;
    return sink.Take();
  }

  void CheckIntact(const Graph& graph) {
    if (const std::optional<Diagnostic> fault = Verify(graph)) {
      Require(fault->ToStatus(), "the graph is not valid");
    }
    CheckText(graph, {});
    CheckText(graph, {.generic = true, .debug_info = true});
    Require(Write(graph, "dot").status(), "the graph cannot be drawn");
    if (HasLargeConstant(graph)) return;
    if (const auto model = Write(graph, "tflite"); model.ok()) {
      Require(Read(*model).status(), "the written model cannot be read");
    }
  }

  void CheckText(const Graph& graph, const PrintOptions& options) {
    const std::string text = Write(graph, "mlir", options).value();
    const auto again = Read(text);
    Require(again.status(), "the written text cannot be read");
    const std::string second = Write(**again, "mlir", options).value();
    if (second == text) return;
    Require(absl::InternalError("\n" + text + "\nbecomes\n" + second),
            "the written text is not stable");
  }

  const Tool tool_ = TfliteTool("fuzzer");
  Context context_;
};

}  // namespace

bool CheckGraphFile(std::string_view bytes, std::string_view weights) {
  return GraphChecks().Run(bytes, weights);
}

}  // namespace graft::fuzz
