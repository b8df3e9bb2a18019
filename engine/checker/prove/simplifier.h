// Brings terms to a form in which the two sides of most rules are one term.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_SIMPLIFIER_H_
#define GRAFT_ENGINE_CHECKER_PROVE_SIMPLIFIER_H_

#include <utility>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/engine/checker/prove/terms.h"

namespace graft::prover {

class Simplifier {
 public:
  // It adds to `facts` those that it uses.
  Simplifier(Terms& terms, Theory theory, Facts& facts)
      : terms_(terms), theory_(theory), facts_(facts) {}

  // A term that is equal for all values, but for the sign of zero.
  const Node* Simplify(const Node* node) { return Visit(node, Zeros::kAlike); }

 private:
  // Whether what uses a term can tell 0 from -0, as a divisor does.
  enum class Zeros : uint8_t { kAlike, kSigned };

  const Node* Visit(const Node* node, Zeros zeros);
  const Node* Rebuild(const Node* node, Zeros zeros);
  const Node* Commuted(Primitive op, const Node* a, const Node* b);
  const Node* Negated(const Node* x);
  // Whether it has a minus, and what follows that.
  std::pair<bool, const Node*> SplitSign(const Node* x);
  const Node* Sum(const Node* a, const Node* b);
  const Node* Extreme(const Node* node);
  const Node* Product(Primitive op, const Node* a, const Node* b);
  const Node* Power(const Node* base, const Node* exponent);
  const Node* Converted(const Node* x, TypeKind kind);

  Terms& terms_;
  Theory theory_;
  Facts& facts_;
  absl::flat_hash_map<std::pair<const Node*, Zeros>, const Node*> done_;
};

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_SIMPLIFIER_H_
