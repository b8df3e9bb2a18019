// What `graft-tblgen -gen-rewriters` makes of a file of rules: a matcher for
// each root op, and a model of each rule for tools that reason about it.
#ifndef GRAFT_RUNTIME_REWRITE_RULE_SET_H_
#define GRAFT_RUNTIME_REWRITE_RULE_SET_H_

#include <cstdint>

#include "graft/runtime/ir/op_def.h"
#include "graft/runtime/rewrite/datum.h"

namespace graft {

class Rewriter;

enum class Fidelity : uint8_t { kExact, kRounding, kFastMath };

// One node of a model, followed by its children. engine/interpreter/term.h
// gives the meaning of each kind, and decodes them into a tree.
struct Node {
  enum Kind : uint8_t {
    // clang-format off
    kRule, kOp, kBind, kEither, kVariadic, kGuard, kAdvisoryGuard,
    kVariable, kLiteral, kCall,
    kAll, kAny, kNot, kIf, kList, kEvery, kMap,
    // clang-format on
  };

  Kind kind;
  ExprType type;
  uint16_t num_children;
  int32_t payload;
};

struct Rule {
  enum Flag : uint8_t {
    kKeepsQuantization = 1 << 0,
    // A guard tells apart use counts above one, or looks at users.
    kSeesUsers = 1 << 1,
    // It gives one op's operands, in order, to one op of another dialect.
    kRenames = 1 << 2,
    // It has C++ of its own: a CPred or a NativeCodeCall.
    kHasCpp = 1 << 3,
  };

  // Offsets into RuleSet::strings. `place` is "file.td:line".
  int32_t name;
  int32_t summary;
  int32_t place;
  int32_t model;  // An index into RuleSet::nodes.
  int32_t benefit;
  int16_t root;  // An index into RuleSet::ops.
  // The levels of ops in its pattern, and how far guards look below them.
  uint8_t depth;
  uint8_t reach;
  Fidelity fidelity;
  uint8_t flags;
  // Builds the result. It takes a Rewriter& and then some of the variables.
  const Callable* rewrite;
};

struct RuleSet {
  // What an op is to the matchers of a set: an index into `ops`, or kNoOp.
  static constexpr int kNoOp = -1;

  struct SetOp {
    uint16_t library;  // An index into `libraries`.
    uint16_t index;
  };
  struct Root {
    int op;
    // Whether it stands for every spelling of the constant op.
    bool any_constant;
    // Applies the best rule that matches, and says whether there was one.
    bool (*match)(Rewriter&, Op);
  };
  struct Function {
    int32_t name;
    bool takes_rewriter;  // Before its own parameters.
    const Callable* callable;
  };

  const char* text(int32_t offset) const { return strings + offset; }
  OpRef op(int index) const {
    return {libraries[ops[index].library], ops[index].index};
  }
  const OpDef& def(int index) const {
    return op(index).library->ops[op(index).index];
  }

  // As in patterns/base/rule.td. `removes` has a space between its globs.
  const char* name;
  const char* summary;
  const char* removes;
  bool (*removes_where)(Builder&, Op);  // Or null.
  const char* failure;
  bool fold_constants;
  bool infer_shapes;
  bool merge_common_subexpressions;
  bool protect_quantized;
  bool notes_protection;
  bool quiet;

  Span<const OpLibrary*> libraries;
  // The ops that the rules match or build. Where a rule matches a constant
  // below its root, that op is `constant_op`, which stands for every spelling.
  Span<SetOp> ops;
  int constant_op;
  Span<Root> roots;
  Span<Rule> rules;  // By benefit, then in order of definition.

  Span<Node> nodes;
  Span<Function> functions;
  const char* strings;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_RULE_SET_H_
