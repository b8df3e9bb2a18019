// Seeded random numbers that are the same with every standard library. Two
// draws in one call or sum would be made in an order that the compiler chooses.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_RANDOM_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_RANDOM_H_

#include <cstdint>
#include <initializer_list>
#include <utility>

namespace graft::checker {

// SplitMix64. It costs nothing to seed, and the generator seeds one for each
// choice that it makes.
class Random {
 public:
  explicit Random(uint64_t seed) : state_(seed) {}

  uint64_t Next() {
    uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }
  // From 0 to count - 1, or 0 if there is no such number.
  int Below(int64_t count) {
    return count > 0 ? static_cast<int>((Next() >> 32) * count >> 32) : 0;
  }
  // Both ends included.
  int64_t Between(int64_t low, int64_t high) {
    return low + Below(high - low + 1);
  }
  double Uniform(double low, double high) {
    return low + (high - low) * (static_cast<double>(Next() >> 11) * 0x1p-53);
  }
  bool Percent(int chance) { return Below(100) < chance; }

  // The generator has only these odds, and picks evenly among alternatives.
  // What suits one rule is found by varying the graphs on which it has fired.
  bool Rarely() { return Below(5) == 0; }
  bool Evenly() { return Below(2) == 0; }
  bool Usually() { return !Rarely(); }

  template <class T>
  T Pick(std::initializer_list<T> choices) {
    return choices.begin()[Below(choices.size())];
  }
  // `choices` is not empty.
  template <class List>
  auto Pick(const List& choices) {
    return choices[Below(choices.size())];
  }
  template <class List>
  void Shuffle(List& list) {
    for (int i = static_cast<int>(list.size()) - 1; i > 0; --i)
      std::swap(list[i], list[Below(i + 1)]);
  }

 private:
  uint64_t state_;
};

// A coin whose bias is itself drawn. Tossed for each entry of a list, it marks
// none of them, a few, half or all.
class Coin {
 public:
  explicit Coin(Random& random)
      : random_(random), quarters_(random.Pick({0, 1, 2, 4})) {}

  bool Toss() const { return random_.Below(4) < quarters_; }

 private:
  Random& random_;
  int quarters_;
};

// A seed that depends on both numbers.
inline uint64_t Mix(uint64_t a, uint64_t b) {
  return Random(Random(a).Next() ^ b).Next();
}

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_RANDOM_H_
