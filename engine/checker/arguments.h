// Draws the operands and attributes of one op, each to fit those before it.

#ifndef GRAFT_ENGINE_CHECKER_ARGUMENTS_H_
#define GRAFT_ENGINE_CHECKER_ARGUMENTS_H_

#include <optional>
#include <vector>

#include "graft/engine/checker/draw_structure.h"
#include "graft/engine/checker/recipe.h"
#include "graft/runtime/ir/graph.h"

namespace graft::checker {

// Of any one tensor.
inline constexpr int64_t kMaxTrialElements = 4096;

// A value, and what it holds when the graph runs. That is null for `none`.
struct Operand {
  Value value;
  Dense tensor;
};

// What the user of an op's result would accept.
struct Expectation {
  // What it asks of the op that gives this argument.
  Expectation Of(Random& random, const Domain& domain) const;

  TypeKind element;
  int rank = -1;  // Any.
  bool positive = false;
};

// A string, or a dialect's attribute if it is spelled as one.
Attr TextAsAttr(Context& context, std::string_view text);

// An op of which some arguments are there.
struct PartialOp {
  // Its first operand that is data, or null.
  Dense FirstData() const;

  const Plan::Node& node;
  const Choices& choices;
  Expectation expected;
  std::vector<std::vector<Operand>> operands;  // By entry of OpDef::operands.
  std::vector<Attr> attrs;
};

class ArgumentDrawer {
 public:
  ArgumentDrawer(Graph& graph, Builder& builder, const Recipe& recipe,
                 const Precedents& precedents, const PartialOp& op)
      : graph_(graph),
        builder_(builder),
        recipe_(recipe),
        precedents_(precedents),
        op_(op) {}

  // In these, `leaf` is the node that stands for the argument.
  //
  // Null for `none`, and nothing if no tensor can fit.
  std::optional<Dense> DrawTensor(int leaf, int argument, bool constant) const;
  // Null if it is to be absent.
  Attr DrawAttr(int leaf, int argument) const;

  // For an op whose arguments do not tell.
  Type DrawResultElement(int result) const;
  Ints DrawResultShape() const;

 private:
  const Domain& DomainOf(int argument) const {
    return op_.node.domains->arguments[argument];
  }
  Structure Given(const Statement& statement, int word) const;
  Structure DrawStructured(Random& random, const Domain& domain) const;
  Ints DrawOperandShape(int leaf, int argument) const;
  Ints DrawDataShape(Random& random, int argument) const;
  Ints ChannelShape() const;
  Type DrawOperandElement(int leaf, int argument, const Ints& shape,
                          bool constant) const;
  Type DrawElement(Random& random, const Domain& domain, TypeKind preferred,
                   const Ints& shape) const;
  std::vector<double> DrawContents(int leaf, const Domain& domain, Type type,
                                   bool constant) const;
  std::vector<double> DrawAttrNumbers(Random& random, const Domain& domain,
                                      Type element, bool is_list) const;
  Attr DrawText(Random& random, const Domain& domain, AttrKind kind) const;

  Graph& graph_;
  Builder& builder_;
  const Recipe& recipe_;
  const Precedents& precedents_;
  const PartialOp& op_;
};

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_ARGUMENTS_H_
