// A graph on which a rule is tried, and how one is put together.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_TRIAL_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_TRIAL_H_

#include <memory>
#include <set>
#include <vector>

#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/graph.h"

namespace graft::checker {

struct Trial {
  Trial Clone() const;
  // Counts the ops of the body.
  int PlaceOfRoot() const;
  void SetRoot(int place);

  Op function() const { return graph->body().front(); }
  Block& body() const { return *function().region().front(); }

  // It holds one function, of one block.
  std::unique_ptr<Graph> graph;
  Op root;
  std::vector<Dense> inputs;
  // Those that are no indices, sizes or the like, and may hold any numbers.
  std::set<int> data_inputs = {};
};

bool IsReturned(Value value);

// A function whose signature is not known until its body is complete.
class Draft {
 public:
  explicit Draft(Context& context);

  Graph& graph() const { return *trial_.graph; }
  Block& body() const { return trial_.body(); }

  // A stand-in for an argument, which Finish replaces.
  Value AddInput(Type type, Dense tensor);

  // The values at `tracked` follow their stand-ins' replacement.
  Trial Finish(Op root, std::vector<Value> results,
               std::vector<Value>& tracked) &&;

 private:
  Trial trial_;
  const OpInfo& stand_in_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_TRIAL_H_
