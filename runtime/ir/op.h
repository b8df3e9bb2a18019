// Ops, the values that they define and use, and the blocks and regions that
// hold them. A Graph owns all of these, and creates and erases them.
#ifndef GRAFT_RUNTIME_IR_OP_H_
#define GRAFT_RUNTIME_IR_OP_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/op_def.h"
#include "graft/runtime/ir/type.h"

namespace graft {

class Block;
class Region;
struct OpStorage;
struct Use;
struct ValueStorage;

// A place in a graph's source, or nowhere. Graph resolves it.
enum class Location : uint64_t { kUnknown = 0 };

// An op name as one context knows it.
struct OpInfo {
  // Shared by all ops that have no definition.
  static constexpr uint16_t kUnknownOpcode = 0;

  // Null for an unknown op, which has no traits and one slot: the attribute
  // that it was given between `<` and `>`.
  const OpDef* def;
  uint32_t traits;
  uint16_t opcode;
  uint16_t num_slots;
  // Counts the context's OpInfos from 0, so that a cache can be an array.
  uint32_t id;
  int16_t min_operands;
  int16_t num_results;  // Or -1, where it varies.
  std::string_view name;
  const Attr* defaults;  // For each slot, or null.
  Context* context;

  // -1 if the op declares no such attribute.
  int FindSlot(std::string_view attr_name) const;
};

// Iterates over a linked list of T, which `Next` advances.
template <class T, T (*Next)(T)>
class LinkedRange {
 public:
  struct End {};
  explicit LinkedRange(T first) : current_(first) {}
  LinkedRange begin() const { return *this; }
  End end() const { return {}; }
  T operator*() const { return current_; }
  void operator++() { current_ = Next(current_); }
  bool operator!=(End) const { return static_cast<bool>(current_); }

 private:
  T current_;
};

Use* NextUse(Use* use);

// A result or a block argument. A handle, passed by value; it can be null.
class Value {
 public:
  Value() = default;
  explicit Value(ValueStorage* storage) : storage_(storage) {}

  explicit operator bool() const { return storage_ != nullptr; }
  friend bool operator==(Value a, Value b) = default;
  ValueStorage* storage() const { return storage_; }

  Type type() const;
  void set_type(Type type) const;
  bool is_argument() const;
  // Among its op's results or its block's arguments.
  int index() const;
  // Null for a block argument.
  Op defining_op() const;
  Block* block() const;
  Location location() const;
  // The attribute of the constant op that defines it, or null.
  Attr constant() const;

  int num_uses() const;
  bool has_one_use() const { return num_uses() == 1; }
  // In no particular order, but in the same one on every run.
  LinkedRange<Use*, NextUse> uses() const;
  void ReplaceAllUsesWith(Value other) const;

 private:
  ValueStorage* storage_ = nullptr;
};

// A view of operands, results, block arguments or an array of values.
class Values {
 public:
  class Iterator;

  // Empty.
  Values() = default;
  Values(Span<Value> array)
      : Values(array.data(), array.size(), sizeof(Value), true) {}
  Values(std::initializer_list<Value> list) : Values(Span<Value>(list)) {}
  template <class Container>
    requires requires(const Container& c, const Value* p) { p = c.data(); }
  Values(const Container& container) : Values(Span<Value>(container)) {}
  // What a function gives for values that it cannot compute.
  static Values Unknown() { return {nullptr, 0, 0, false}; }

  explicit operator bool() const { return stride_ != 0; }
  int size() const { return size_; }
  bool empty() const { return size_ == 0; }
  Value operator[](int64_t i) const {
    const char* at = first_ + i * stride_;
    if (indirect_) return *reinterpret_cast<const Value*>(at);
    return Value(reinterpret_cast<ValueStorage*>(const_cast<char*>(at)));
  }
  Values subspan(int start, int size) const {
    return {first_ + int64_t{start} * stride_, size, stride_, indirect_};
  }
  bool contains(Value value) const {
    for (int i = 0; i < size_; ++i) {
      if ((*this)[i] == value) return true;
    }
    return false;
  }
  Iterator begin() const;
  int end() const { return size_; }

 private:
  friend class Block;
  friend class Op;

  Values(const void* first, int size, int stride, bool indirect)
      : first_(static_cast<const char*>(first)),
        size_(size),
        stride_(static_cast<int16_t>(stride)),
        indirect_(indirect) {}

  const char* first_ = nullptr;
  int size_ = 0;
  int16_t stride_ = sizeof(Value);
  bool indirect_ = true;
};

class Values::Iterator {
 public:
  using value_type = Value;
  using difference_type = int;

  explicit Iterator(Values values) : values_(values) {}
  Value operator*() const { return values_[index_]; }
  Iterator& operator++() {
    ++index_;
    return *this;
  }
  void operator++(int) { ++index_; }
  bool operator==(int end) const { return index_ == end; }

 private:
  Values values_;
  int index_ = 0;
};

// A handle, passed by value; it can be null.
class Op {
 public:
  Op() = default;
  explicit Op(OpStorage* storage) : storage_(storage) {}

  explicit operator bool() const { return storage_ != nullptr; }
  friend bool operator==(Op a, Op b) = default;
  OpStorage* storage() const { return storage_; }

  const OpInfo& info() const;
  const OpDef* def() const { return info().def; }
  std::string_view name() const { return info().name; }
  Context& context() const { return *info().context; }
  uint16_t opcode() const;
  bool Has(Trait trait) const { return (info().traits & trait) != 0; }
  Location location() const;
  void set_location(Location location) const;

  int num_operands() const;
  Value operand(int i) const;
  Values operands() const;
  // The operands of the `i`th entry of OpDef::operands.
  Values operand_group(int i) const;
  Use& use(int i) const;
  void set_operand(int i, Value value) const;

  int num_results() const;
  // Null for the null op, so that a failure to build one passes on.
  Value result(int i = 0) const;
  Values results() const;
  Values result_group(int i) const;
  // Whether the attributes of the AttrSized traits describe the op's values.
  // Until that is verified, groups may be empty.
  bool HasRightSegments() const;
  bool IsUnused() const;

  // A declared attribute, or its default if it is absent.
  Attr attr(int slot) const;
  // The slots as they were given, with null for what is absent.
  Span<Attr> slots() const;
  void set_attr(int slot, Attr value) const;
  // The attributes that the op does not declare: a dictionary, or null.
  Attr discardable() const;
  void set_discardable(Attr dict) const;
  // Any attribute, by name. Slower than a slot.
  Attr FindAttr(std::string_view name) const;
  void SetAttr(std::string_view name, Attr value) const;

  int num_regions() const;
  Region& region(int i = 0) const;

  // Null while the op is in no block.
  Block* block() const;
  Op parent() const;
  Op next() const;
  Op previous() const;

 private:
  OpStorage* storage_ = nullptr;
};

// One operand of one op, linked with the other uses of its value.
struct Use {
  Value value;
  Use* next;
  Use** link;  // The pointer that points here. Null while not linked.
  Op user;

  int index() const { return static_cast<int>(this - &user.use(0)); }
  void Link();
  void Unlink();
};

struct ValueStorage {
  Type type;
  Use* first_use;
  uint32_t num_uses;
  uint32_t index : 30;
  uint32_t is_watched : 1;  // The driver has noted that its uses are changing.
  uint32_t is_argument : 1;
};

struct ArgumentStorage {
  ValueStorage value;
  Block* block;
  Location location;
  uint32_t number;  // As OpStorage::number.
};

// An op is one allocation, so a match reads neighbouring memory:
//
//   results, last first | OpStorage | uses | attribute slots | regions
struct OpStorage {
  enum Flag : uint8_t {
    kQueued = 1 << 0,
    kErased = 1 << 1,
    // Its result types were inferred, or were found to agree with inference.
    kTypesChecked = 1 << 2,
    // A rule changed its operands or its types.
    kChanged = 1 << 3,
    kWarned = 1 << 4,
    // The driver's table of constants or of common subexpressions holds it.
    kShared = 1 << 5,
    kBuilt = 1 << 6,  // By a rule.
    // No rule fired here, and a guard called Builder::LookAhead.
    kLookedAhead = 1 << 7,
  };

  uint16_t opcode;
  uint16_t num_results;
  uint8_t num_regions;
  uint8_t flags;
  uint8_t last_pass;  // The last pass of the driver that reached it.
  uint8_t ripple;     // How many levels of its users the driver must revisit.
  OpStorage* next;
  const OpInfo* info;
  uint32_t num_operands;
  // Scratch for whoever walks the graph, as the printer does to name values.
  uint32_t number;
  OpStorage* previous;
  Block* block;
  Attr discardable;
  Location location;

  ValueStorage* result(int i) {
    return reinterpret_cast<ValueStorage*>(this) - 1 - i;
  }
  Use* uses() { return reinterpret_cast<Use*>(this + 1); }
  Attr* slots() { return reinterpret_cast<Attr*>(uses() + num_operands); }
  Region* regions() {
    return reinterpret_cast<Region*>(slots() + info->num_slots);
  }
};

inline Op NextOp(Op op) { return op.next(); }

class Block {
 public:
  Values arguments() const {
    return {arguments_, num_arguments_, sizeof(ArgumentStorage), false};
  }
  Op front() const { return Op(front_); }
  Op back() const { return Op(back_); }
  // The current op must not be erased or moved.
  LinkedRange<Op, NextOp> ops() const {
    return LinkedRange<Op, NextOp>(front());
  }
  Region* region() const { return region_; }
  Block* next() const { return next_; }

  // `op` is in no block. A null `position` is the end.
  void InsertBefore(Op position, Op op);
  void Append(Op op) { InsertBefore(Op(), op); }
  // Takes `op` out, and leaves its uses as they are.
  void Remove(Op op);

 private:
  friend class Graph;
  friend class Region;

  OpStorage* front_ = nullptr;
  OpStorage* back_ = nullptr;
  ArgumentStorage* arguments_ = nullptr;
  int num_arguments_ = 0;
  Region* region_ = nullptr;
  Block* next_ = nullptr;
};

inline Block* NextBlock(Block* block) { return block->next(); }

class Region {
 public:
  // An op's region, or a free-standing one whose blocks are moved to an op.
  explicit Region(Op parent = Op()) : parent_(parent) {}

  Op parent() const { return parent_; }
  // Null if the region is empty.
  Block* front() const { return front_; }
  LinkedRange<Block*, NextBlock> blocks() const {
    return LinkedRange<Block*, NextBlock>(front_);
  }
  int num_blocks() const;
  void Append(Block* block);
  // Moves the blocks of `other` to the end of this region.
  void TakeBlocks(Region& other);

 private:
  Op parent_;
  Block* front_ = nullptr;
  Block* back_ = nullptr;
};

// Calls `visit` on every op inside `op`, in order, each before those inside it.
template <class Visit>
void Walk(Op op, const Visit& visit) {
  for (int i = 0; i < op.num_regions(); ++i) {
    for (Block* block : op.region(i).blocks()) {
      for (Op inner : block->ops()) {
        visit(inner);
        if (inner.num_regions() > 0) Walk(inner, visit);
      }
    }
  }
}

}  // namespace graft

#include "graft/runtime/ir/op_inline.h"  // IWYU pragma: export

#endif  // GRAFT_RUNTIME_IR_OP_H_
