// The terms of a proof. A table makes each once, so equal terms are one
// pointer.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_TERMS_H_
#define GRAFT_ENGINE_CHECKER_PROVE_TERMS_H_

#include <array>
#include <cstdint>
#include <deque>
#include <set>
#include <string_view>
#include <tuple>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/runtime/tensor/kernels/scalar.h"

namespace graft::prover {

using kernels::Number;
using kernels::Primitive;

struct Node;
using Nodes = std::vector<const Node*>;

struct Node : kernels::Term {
  bool is_real() const { return drawn.is_real; }
  bool is_constant() const { return op == Primitive::kConstant; }
  bool is_boolean() const { return !is_real() && low >= 0 && high <= 1; }
  bool Is(double value) const {
    return is_constant() && drawn.AsReal() == value;
  }
  // Whether an element of that kind holds every value that it can have.
  bool Fits(TypeKind kind) const;
  TypeKind NarrowestKind() const;

  Primitive op;
  Nodes operands = {};
  // Of a variable or a conversion.
  TypeKind kind = TypeKind::kNone;
  // Which variable it is, or the bits of a constant.
  int64_t number = 0;
  // It is higher than those of its operands.
  int id = 0;
  // A bit for each tensor whose variables occur in it.
  uint64_t sources = 0;
  // Of a float: a bit for each kind that it fits.
  uint32_t formats = 0;
  // Of an integer.
  int64_t low = INT64_MIN;
  int64_t high = INT64_MAX;
};

class Terms {
 public:
  explicit Terms(ElementTracer* tracer = nullptr) : tracer_(tracer) {}

  const Node* Constant(Number value);
  const Node* Variable(int64_t number, TypeKind kind, Number drawn,
                       uint64_t sources);
  // Integers without variables are worked out. Floats are not, as their
  // arithmetic may be meant over the reals.
  const Node* Make(Primitive op, Nodes operands,
                   TypeKind kind = TypeKind::kNone);

  int64_t size() const { return std::ssize(nodes_); }

 private:
  using Key =
      std::tuple<Primitive, std::array<const Node*, 3>, TypeKind, int64_t>;

  const Node* Intern(Node node);

  ElementTracer* tracer_;
  std::deque<Node> nodes_;
  absl::flat_hash_map<Key, const Node*> index_;
};

// That two terms are equal wherever the assumptions hold.
struct Claim {
  Nodes Roots() const {
    Nodes roots = assumptions;
    roots.insert(roots.end(), {original, rewritten});
    return roots;
  }

  const Node* original;
  const Node* rewritten;
  std::vector<const Node*> assumptions = {};
};

// What the floats of a claim are.
enum class Theory : uint8_t { kIeee, kReals };

// What a proof takes on trust, in words.
using Facts = std::set<std::string_view>;

// What such a term comes to, on these numbers.
Number Evaluate(Primitive op, Span<Number> operands, TypeKind kind);
// Whether they are equal, or both NaN.
bool AreAlike(Number a, Number b);

// Each once, operands before their users.
std::vector<const Node*> Subterms(Span<const Node*> roots);

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_TERMS_H_
