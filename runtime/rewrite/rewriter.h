// What generated matchers call. A rewrite is a transaction: the ops that it
// builds are no part of the graph until Replace succeeds, and a rule that
// declines leaves no trace.
#ifndef GRAFT_RUNTIME_REWRITE_REWRITER_H_
#define GRAFT_RUNTIME_REWRITE_REWRITER_H_

#include <cstdint>

#include "graft/runtime/functions/unknown.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/rewrite/rule_set.h"

namespace graft {

class BoundRules;
class Graph;
struct Objection;

struct BuildOptions {
  // The result types, where they are not to be inferred.
  Span<Type> types = {};
  // The results of the root that the op's results will replace. Their types
  // supply what inference cannot.
  Values replaces = Values::Unknown();
  // Those of the root are moved, and others copied.
  Span<Region*> regions = {};
  Location location = Location::kUnknown;  // By default, the root's.
  // An op of the same kind. It gives what nothing else tells of the result
  // types.
  Op like = {};
};

class Rewriter : public Builder {
 public:
  // The driver's side of a rewrite.
  class Host {
   public:
    // An existing constant of that value and type that can stand before `root`.
    virtual Value FindConstant(Op root, Attr value, Type type) = 0;
    // The rewrite is certain. `built` are in no block yet, in the order in
    // which they go before the root, and their uses are not linked.
    virtual void BeforeApply(Span<Op> built, Values replacements) = 0;
    // Applies it. By now, regions have moved from `root` to the new ops. With
    // several roots(), `replacements` are for each in turn, and Arrange must be
    // called once `built` are in the block.
    virtual void Apply(Op root, Span<Op> built, Values replacements) = 0;
    // The rule would have fired, but for this target, or with null but for
    // RuleSet::protect_quantized.
    virtual void HeldBack(const Objection* /*objection*/) {}
    // Whether a rewrite of several roots may reorder the ops up to this one.
    virtual bool MayReorderUpTo(Op /*last*/) { return true; }
    // The undeclared attributes of an op, but for those that only name it.
    virtual Attr AttributesToCopy(Op op) { return op.discardable(); }

   protected:
    ~Host() = default;
  };

  // Without a gate, it keeps to the targets that always hold.
  Rewriter(Graph& graph, Host& host, TargetGate* gate = nullptr);
  ~Rewriter();

  Graph& graph() const { return graph_; }

  // Matching, for the rule set in use.
  void Use(const BoundRules& rules);
  void UseNone() { rules_ = nullptr; }
  const BoundRules* rules() const { return rules_; }
  // Which of the set's ops defines the value.
  int OpOf(Value value) const {
    return value.is_argument() ? RuleSet::kNoOp : OpOf(value.defining_op());
  }
  int OpOf(Op op) const { return set_ops_[op.opcode()]; }
  bool IsEnabled(int rule) const { return enabled_[rule] != 0; }

  // Starts the rewrite of `matched[0]`. False if the rule must leave these ops
  // alone: their shapes conflict, they are quantized and protected, or the
  // runtime that defines them is at fault.
  bool Begin(int rule, Span<Op> matched);
  // Likewise, for a rewrite that belongs to no rule set.
  void Begin(Op root);
  Op root() const { return root_; }
  // That, and the others of a MultiPattern. They are the first of matched().
  Span<Op> roots() const { return {matched_.data(), num_roots_}; }
  // The rule and the ops that Begin was given, or -1 and the root.
  int rule() const { return rule_; }
  Span<Op> matched() const { return matched_; }

  // Building. An op is null if an operand or a required attribute is, if its
  // types conflict, or if it does not verify. TakeRefusal then says why.
  Op Build(const OpInfo& info, Values operands, Span<Attr> attrs = {},
           const BuildOptions& options = {});
  Op Build(int set_op, Values operands, Span<Attr> attrs = {},
           const BuildOptions& options = {});
  Value Constant(Attr value);
  Attr AttributesToCopy(Op op) const { return host_.AttributesToCopy(op); }
  // Marks an optional attribute as computed, so that null is not "absent".
  static Attr Required(Attr attr);
  Location FuseLocations(Span<Location> locations, std::string_view metadata);

  // Whether the root's results can become these values, as far as types and
  // targets go.
  bool CanReplace(Values replacements);
  // Replaces and erases the root if they can, and says whether they could.
  bool Replace(Values replacements);
  // Has CanReplace refuse values that are defined below the root. A rule that
  // uses only what it matched has no need of that.
  void ExpectValuesFromAnywhere() { is_intricate_ = true; }
  // Takes a function that is in no block. If the rule fires, it follows the one
  // that holds the root.
  void AddFunction(Op function);
  // A name for such a function that the module lacks: `stem`, or that with a
  // number.
  std::string_view UnusedSymbol(const Block& module, std::string_view stem);
  // For the host: those that the rewrite has added.
  Span<Op> added_functions() const;
  // For the host: moves the ops around several roots to where they must be.
  // False if the rule has one root.
  bool Arrange();
  // Whether the host has more to do than to replace one root.
  bool is_intricate() const { return is_intricate_; }
  // The op that the last refusal concerns, if any.
  const OpInfo* refused_op() const { return refused_op_; }

 private:
  struct Pending;

  bool Admits(Op op);
  bool CanReplaceRoot(Op root, Values replacements);
  bool CanReplaceIntricately(Values replacements);
  Values PrepareIntricacies(Values replacements);
  bool FollowReplacements(Values given);
  bool UsesOnlyWhatIsAvailable(Op position, Values replacements);
  bool IsAllowed(Values replacements);
  bool RefuseFor(const Objection& objection);
  Op FindEqualConstant(Attr value, const BuildOptions& options);
  const char* FindFault(Value replaced, Value replacement) const;
  void TransferRegions();
  void Discard();
  void DiscardIntricacies();

  Graph& graph_;
  Host& host_;
  const BoundRules* rules_ = nullptr;
  const int16_t* set_ops_ = nullptr;
  const uint8_t* enabled_ = nullptr;

  Op root_;
  int rule_ = -1;
  int num_roots_ = 1;
  // It has several roots, adds a function, or may use a value from anywhere.
  bool is_intricate_ = false;
  // The ops are protected. The rule goes on, to learn if only that stops it.
  bool is_protected_ = false;
  Span<Op> matched_;
  const OpInfo* refused_op_ = nullptr;
  const OpInfo* constant_info_;
  Pending* pending_;  // Owned.
};

// The op of a region that applies it to its arguments, in order, and yields its
// results. Null for any other region.
Op OnlyOpOf(const Region& region);

// What a matcher switches on. It is some other number, perhaps that of a case,
// for an attribute of another kind; the case's own test then fails.
inline int64_t KeyOf(Attr attr) { return attr ? attr.storage()->number : 0; }

}  // namespace graft

#endif  // GRAFT_RUNTIME_REWRITE_REWRITER_H_
