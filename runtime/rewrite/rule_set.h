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
    kRule, kOp, kBind, kEither, kVariadic,
    kGroup, kMember, kArgument, kAnyOperand, kOneOf, kAlternative, kAt, kAround,
    kGuard, kProfitable, kSupported, kTerminating, kLet, kWithin,
    kVariable, kLiteral, kCall,
    kAll, kAny, kNot, kIf, kList, kEvery, kMap, kFilter, kChoose,
    kAgain,  // The same as the node at `payload`, with its children.
    // clang-format on
  };

  Kind kind;
  ExprType type;
  uint16_t num_children;
  int32_t payload;
};

// An op that a rule's pattern can hold.
struct PatternOp {
  int16_t op;  // An index into RuleSet::ops.
  // How many levels below the root, at most. It is 0 for the first root alone.
  uint8_t depth;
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
    // It has several roots, or C++ gives it a value, which may be defined below
    // the root.
    kIsIntricate = 1 << 4,
  };

  // Offsets into RuleSet::strings. `place` is "file.td:line".
  int32_t name;
  int32_t summary;
  int32_t place;
  int32_t model;  // An index into RuleSet::nodes.
  int32_t benefit;
  // Its part of RuleSet::pattern_ops.
  int32_t first_op;
  uint16_t num_ops;
  uint8_t num_roots;
  // The levels of ops in its pattern, and how far guards look below them.
  uint8_t depth;
  uint8_t reach;
  Fidelity fidelity;
  uint8_t flags;
  // Builds the result. It takes a Rewriter& and then some of what was matched.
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
    // What it takes before its own parameters.
    enum Takes : uint8_t { kNothing, kBuilder, kRewriter };

    int32_t name;
    Takes takes;
    const Callable* callable;
  };

  const char* text(int32_t offset) const { return strings + offset; }
  Span<PatternOp> ops_of(const Rule& rule) const {
    return {&pattern_ops[rule.first_op], rule.num_ops};
  }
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
  bool users_first;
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
  Span<PatternOp> pattern_ops;

  Span<Node> nodes;
  Span<Function> functions;
  const char* strings;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_RULE_SET_H_
