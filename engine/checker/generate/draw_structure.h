// Draws the lists that say how an op treats a tensor: permutations, axes, pads
// and the like.

#ifndef GRAFT_ENGINE_CHECKER_GENERATE_DRAW_STRUCTURE_H_
#define GRAFT_ENGINE_CHECKER_GENERATE_DRAW_STRUCTURE_H_

#include <string>
#include <vector>

#include "graft/engine/checker/generate/domains.h"
#include "graft/engine/checker/generate/random.h"

namespace graft::checker {

// A tensor that a statement names or gives. `numbers` are its elements, if they
// are a few integers.
struct Structure {
  Ints shape;
  Ints numbers;
};

// What a graph holds so far. Rules are about ops that repeat or undo another.
struct Precedents {
  std::vector<Ints> shapes;
  std::vector<Ints> permutations;
};

// `x` and `y` are the words of a statement for which Domain::IsStructured.
Structure DrawStructure(Random& random, Pick pick, const Structure& x,
                        const Structure& y, const Precedents& precedents);

// An einsum equation for operands of these shapes.
std::string DrawEquation(Random& random, Span<Ints> shapes);

}  // namespace graft::checker

#endif  // GRAFT_ENGINE_CHECKER_GENERATE_DRAW_STRUCTURE_H_
