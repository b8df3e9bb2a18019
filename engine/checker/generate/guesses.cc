#include "graft/engine/checker/generate/guesses.h"

#include <cmath>
#include <string_view>

#include "graft/engine/checker/generate/draw_shapes.h"
#include "graft/engine/checker/generate/draw_values.h"
#include "graft/engine/checker/generate/landmarks.h"
#include "graft/engine/checker/tensors/numbers.h"
#include "graft/runtime/functions/constants.h"
#include "graft/runtime/functions/forms.h"
#include "graft/runtime/functions/lists.h"

namespace graft::checker {
namespace {

constexpr int64_t kMaxGuessedElements = 1024;

struct Clues {
  std::vector<int64_t> ints;
  std::vector<double> numbers;  // Integers too.
  std::vector<Ints> lists;
  std::vector<Type> types;
};

Clues Sort(const std::vector<TypedDatum>& given) {
  Clues clues;
  for (const auto& [type, datum] : given) {
    if (!HasValue({type, datum})) continue;
    if (type == ExprType::kInt) {
      clues.ints.push_back(datum.As<int64_t>());
      clues.numbers.push_back(static_cast<double>(datum.As<int64_t>()));
    } else if (type == ExprType::kFloat) {
      const double number = datum.As<Real>();
      clues.numbers.push_back(number);
      if (std::abs(number) < kMaxNamedSize)
        clues.ints.push_back(std::llround(number));
    } else if (type == ExprType::kInts && datum.As<Ints>().IsStatic()) {
      clues.lists.push_back(datum.As<Ints>());
    } else if (type == ExprType::kType) {
      clues.types.push_back(datum.As<Type>());
    }
  }
  return clues;
}

bool IsSmall(int64_t number) {
  return number >= -kMaxNamedSize && number <= kMaxNamedSize;
}

bool CanBeShape(const Ints& list) {
  return list.size() <= kMaxNamedRank && list.IsStatic() &&
         HasAtMost(list, 2 * kMaxNamedSize);
}

// A guard that takes a range of numbers is tried near the ends of that too.
double AlmostAt(Random& random, double number) {
  const int side = random.Pick({1, -1});
  return number +
         side * std::exp2(random.Uniform(-24, -1)) * (number == 0 ? 1 : number);
}

std::vector<Datum> GuessInts(Random& random, const Clues& clues) {
  std::vector<Datum> guesses = {random.Between(-1, 4), random.Between(0, 3)};
  for (const int64_t a : clues.ints) {
    guesses.emplace_back(a);
    if (a > INT64_MIN + 1 && a < INT64_MAX)
      guesses.insert(guesses.end(), {a - 1, a + 1});
    if (!IsSmall(a)) continue;
    for (const int64_t b : clues.ints) {
      if (IsSmall(b) && a != b)
        guesses.insert(guesses.end(), {a + b, a - b, a * b});
    }
  }
  for (const Ints& list : clues.lists) {
    if (!list.empty()) guesses.emplace_back(random.Pick(list));
  }
  return guesses;
}

std::vector<Datum> GuessFloats(Random& random, const Clues& clues) {
  std::vector<Datum> guesses = {Real(random.Pick({0.25, 0.5, 2.0, 4.0, -2.0})),
                                Real(random.Pick({0.0, 1.0, -1.0}))};
  for (const double a : clues.numbers) {
    guesses.insert(guesses.end(), {Real(a), Real(AlmostAt(random, a)),
                                   Real(a + random.Pick({0.5, 1.0})),
                                   Real(a - random.Pick({0.5, 1.0}))});
    for (const double b : clues.numbers) {
      if (a != b)
        guesses.insert(guesses.end(),
                       {Real(a + b), Real(a - b), Real(a * b), Real(a / b)});
    }
  }
  return guesses;
}

std::vector<Ints> GuessLists(Random& random, Ints current, const Clues& clues) {
  current = WithSizesDrawn(random, current);
  std::vector<Ints> guesses = {Range(0, current.size()),
                               Repeat(random.Below(2), current.size())};
  if (IsSmallShape(current)) guesses.push_back(DrawRelative(random, current));
  for (const Ints& list : clues.lists) {
    guesses.push_back(list);
    guesses.push_back(Join({list, Drop(current, list.size())}));
    guesses.push_back(
        Join({Take(current, current.size() - list.size()), list}));
    if (!IsSmallShape(list)) continue;
    guesses.insert(guesses.end(),
                   {DrawNarrowing(random, list), DrawNarrowing(random, list),
                    DrawWidening(random, list)});
  }
  for (const int64_t a : clues.ints) {
    guesses.push_back(WithAt(current, random.Below(current.size()), a));
    for (const int64_t index : clues.ints)
      guesses.push_back(WithAt(current, index, a));
    if (a >= 0 && a <= kMaxNamedRank) guesses.push_back(Repeat(1, a));
  }
  return guesses;
}

std::vector<Datum> GuessTypes(Random& random, Type current,
                              const Clues& clues) {
  using enum TypeKind;
  Context& context = current.context();
  std::vector<Datum> guesses(clues.types.begin(), clues.types.end());
  guesses.emplace_back(Type::Get(context, kNone));
  const Ints shape = WithSizesDrawn(
      random, current.has_rank() ? current.shape() : Ints{kDynamic});
  const auto add = [&](const Ints& sizes, Type element) {
    if (current.kind() != kNone && !current.is_tensor()) {
      guesses.emplace_back(element);
    } else if (const Type type = Type::Tensor(sizes, element);
               type && CanBeShape(sizes)) {
      guesses.emplace_back(type == current || sizes != shape ||
                                   element == current.element()
                               ? type
                               : current.WithElement(element));
    }
  };
  for (const TypeKind kind : {kF32, kF32, kF32, kF16, kBF16, kF64, kI1, kI8,
                              kI16, kI32, kI32, kI64, kU8, kU32, kComplex64}) {
    if (current.kind() != kNone || kind == kF32)
      add(shape, Type::Get(context, kind));
  }
  if (current.kind() == kNone) return guesses;
  add(shape, DrawQuantizedType(random, context, shape));
  add(shape, DrawQuantizedType(random, context, shape));
  for (const Type type : clues.types) add(shape, type.element());
  if (!current.is_tensor()) return guesses;
  add(shape, current.element());
  for (const Ints& list : clues.lists) add(list, current.element());
  for (const int64_t count : clues.ints) {
    if (count >= 0 && count <= kMaxNamedRank)
      add(DrawShape(random, static_cast<int>(count), shape), current.element());
    add(Join({Repeat(1, random.Below(std::max(shape.size(), 1))), {count}}),
        current.element());
    if (count == 1) add({}, current.element());
  }
  return guesses;
}

std::vector<Datum> GuessTensors(Random& random, Dense current,
                                const Clues& clues) {
  std::vector<Datum> guesses;
  const auto add = [&](Type type, Span<double> numbers) {
    if (const Dense tensor = TensorOf(type, numbers))
      guesses.emplace_back(tensor);
  };
  const Type type = current.type();
  add(type,
      {NumbersOf(current).empty() ? 1.0 : random.Pick(NumbersOf(current))});
  for (const double number : clues.numbers) {
    add(type, {number});
    if (IsFloat(type.element_kind())) add(type, {AlmostAt(random, number)});
  }
  for (const Ints& list : clues.lists) {
    add(list.size() == current.size() ? type : type.WithShape({list.size()}),
        AsDoubles(list));
  }
  for (const Type other : clues.types) {
    if (other.quantization() == nullptr &&
        other.num_elements() <= kMaxGuessedElements)
      add(other, NumbersOf(current));
  }
  return guesses;
}

}  // namespace

bool HasValue(const TypedDatum& value) {
  const Datum& datum = value.datum;
  switch (value.type) {
    case ExprType::kBool:
      return IsKnown(datum.As<Truth>());
    case ExprType::kInt:
      return IsKnown(datum.As<int64_t>());
    case ExprType::kFloat:
      return IsKnown(datum.As<Real>());
    case ExprType::kInts:
      return IsKnown(datum.As<Ints>());
    case ExprType::kStr:
      return IsKnown(datum.As<std::string_view>());
    case ExprType::kValues:
      return IsKnown(datum.As<Values>());
    default:
      return datum.As<const void*>() != nullptr;  // The rest are handles.
  }
}

bool AreSame(const TypedDatum& a, const Datum& b) {
  if (!HasValue(a) || !HasValue({a.type, b})) return false;
  switch (a.type) {
    case ExprType::kBool:
      return a.datum.As<Truth>() == b.As<Truth>();
    case ExprType::kInt:
      return a.datum.As<int64_t>() == b.As<int64_t>();
    case ExprType::kFloat:
      return a.datum.As<Real>().Beside(b.As<Real>()) ==
             b.As<Real>().Beside(a.datum.As<Real>());
    case ExprType::kInts:
      return a.datum.As<Ints>() == b.As<Ints>();
    case ExprType::kStr:
      return a.datum.As<std::string_view>() == b.As<std::string_view>();
    case ExprType::kValues:
      return false;
    default:
      return a.datum.As<const void*>() == b.As<const void*>();
  }
}

std::vector<Datum> Guess(Random& random, const TypedDatum& current,
                         const std::vector<TypedDatum>& clues) {
  const Clues sorted = Sort(clues);
  const bool known = HasValue(current);
  std::vector<Datum> guesses;
  if (current.type == ExprType::kBool) {
    guesses = {Truth(true), Truth(false)};
  } else if (current.type == ExprType::kInt) {
    guesses = GuessInts(random, sorted);
  } else if (current.type == ExprType::kFloat) {
    guesses = GuessFloats(random, sorted);
  } else if (current.type == ExprType::kInts) {
    for (Ints& list : GuessLists(random, current.datum.As<Ints>(), sorted)) {
      if (list) guesses.emplace_back(std::move(list));
    }
  } else if (current.type == ExprType::kType && known) {
    guesses = GuessTypes(random, current.datum.As<Type>(), sorted);
  } else if (current.type == ExprType::kTensor && known) {
    guesses = GuessTensors(random, current.datum.As<Dense>(), sorted);
  } else if (current.type == ExprType::kStr ||
             current.type == ExprType::kAttr) {
    for (const TypedDatum& clue : clues) {
      if (clue.type == current.type && HasValue(clue))
        guesses.push_back(clue.datum);
    }
  }
  return guesses;
}

}  // namespace graft::checker
