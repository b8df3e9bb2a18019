// Translates terms for Z3. Integers are bit-vectors here, and each Theory has
// its own class for floats.

#ifndef GRAFT_ENGINE_CHECKER_PROVE_ENCODER_H_
#define GRAFT_ENGINE_CHECKER_PROVE_ENCODER_H_

#include <z3++.h>

#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "graft/engine/checker/prove/terms.h"

namespace graft::prover {

class Encoder {
 public:
  static std::unique_ptr<Encoder> ForIeee(z3::context& z3);
  // With `merges_factors`, constant factors that are Near are one number.
  static std::unique_ptr<Encoder> ForReals(z3::context& z3,
                                           bool merges_factors);
  virtual ~Encoder() = default;

  z3::expr Holds(const Node* condition);
  // It is simplified, so it may be plainly true.
  z3::expr Agree(const Node* a, const Node* b);
  // Where it has a value. By IEEE, all has one.
  virtual z3::expr IsDefined(const Node* /*node*/) {
    return z3_.bool_val(true);
  }
  // Where rounding cannot hide that they differ.
  virtual z3::expr AreFarApart(const Node* a, const Node* b) {
    return !Agree(a, b);
  }
  virtual z3::solver MakeSolver() const = 0;

  Number ValueOf(const Node* variable, const z3::model& model);

  // What is known of each function's value on its own, so far.
  const z3::expr_vector& axioms() const { return axioms_; }
  // Adds to those what is known of several values together, which costs more.
  void RelateCalls();
  // What the translation itself rests on, and what the axioms say.
  const Facts& facts() const { return facts_; }
  const Facts& facts_of_axioms() const { return facts_of_axioms_; }

 protected:
  // A function that the solver cannot compute gives a new variable.
  struct Call {
    Primitive function;
    z3::expr first;
    z3::expr last;
    z3::expr value;
  };

  explicit Encoder(z3::context& z3) : z3_(z3), axioms_(z3) {}

  virtual z3::expr CompareFloats(Primitive op, const Node* a,
                                 const Node* b) = 0;
  virtual z3::expr FloatsAgree(const Node* a, const Node* b) = 0;
  // As 64 bits.
  virtual z3::expr Truncated(const Node* x) = 0;
  virtual double FloatValueOf(const Node* variable, const z3::model& model) = 0;
  // Of two calls of one function, which are equal on equal operands anyway.
  virtual void Relate(const Call& a, const Call& b) = 0;
  virtual void RelateFunctions() {}

  // How many bits hold the integers, with a sign.
  static int WidthOf(const Nodes& nodes);
  // The low bits of an integer.
  z3::expr Bits(const Node* node, int width);
  z3::expr Unknown(const Node* variable, const z3::sort& sort);
  z3::expr CallOf(Primitive function, const z3::expr& first,
                  const z3::expr& last);
  // Sums and products, multiplied out and in one order.
  z3::expr Normal(const z3::expr& e);
  z3::expr Wrap(Z3_ast ast) { return z3::to_expr(z3_, ast); }
  // An axiom that the reader of a verdict is told of.
  void Assume(std::string_view fact, const z3::expr& axiom);
  // sin(-x) = -sin(x), and its like.
  void AssumeSymmetry(const Call& a, const Call& b);

  z3::context& z3_;
  z3::expr_vector axioms_;
  Facts facts_;
  std::vector<Call> calls_;

 private:
  z3::expr MakeBits(const Node* node, int width);
  z3::expr MakeCondition(const Node* node);
  z3::expr AtFullWidth(const Node* node);

  Facts facts_of_axioms_;
  std::map<std::pair<int, int>, z3::expr> bits_;
  std::map<int, z3::expr> conditions_;
};

// The entry for `key`, which `make` gives the first time.
template <class Key, class Make>
z3::expr Remembered(std::map<Key, z3::expr>& entries, const Key& key,
                    const Make& make) {
  const auto found = entries.find(key);
  if (found != entries.end()) return found->second;
  return entries.emplace(key, make()).first->second;
}

}  // namespace graft::prover

#endif  // GRAFT_ENGINE_CHECKER_PROVE_ENCODER_H_
