// Builds a function op by op, with result types inferred.
//
//   FunctionBuilder main(graph, "main", {type});
//   const Value y = main.Add("my.relu", {main.argument(0)}).result();
//   absl::StatusOr<Op> function = main.Finish({y});

#ifndef GRAFT_ENGINE_BUILDER_FUNCTION_BUILDER_H_
#define GRAFT_ENGINE_BUILDER_FUNCTION_BUILDER_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/graph.h"

namespace graft {

class FunctionBuilder : public Builder {
 public:
  struct Attribute {
    std::string_view name;
    Attr value;
  };

  FunctionBuilder(Graph& graph, std::string_view name, Span<Type> inputs);
  // Erases the function, unless Finish succeeded.
  ~FunctionBuilder();

  Value argument(int index) const { return body_->arguments()[index]; }

  // Appends an op that has no regions. An unknown op needs `result_types`, and
  // so does one whose definition does not give them. The op is null if it does
  // not verify, and so is each later one; Finish says why.
  Op Add(std::string_view name, Values operands, Span<Attribute> attrs = {},
         Span<Type> result_types = {});
  Value Constant(Attr value);

  // Returns `results`, and appends the function to the module. Call it last.
  absl::StatusOr<Op> Finish(Values results);

 private:
  Graph& graph_;
  Op function_;
  Block* body_;
  absl::Status status_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_BUILDER_FUNCTION_BUILDER_H_
