#include "graft/runtime/tensor/kernels/by_region.h"

#include <algorithm>
#include <memory>
#include <vector>

#include "absl/container/flat_hash_map.h"
#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/kernels/elements.h"
#include "graft/runtime/kernels/evaluator.h"
#include "graft/runtime/tensor/kernels/indexing.h"
#include "graft/runtime/tensor/kernels/layout.h"
#include "graft/runtime/tensor/kernels/slices.h"

namespace graft::kernels {
namespace {

using Tensors = std::vector<Dense>;

// Runs a region of elementwise ops on scalars for many lanes at once.
class LanesOfRegion {
 public:
  LanesOfRegion(Builder& builder, const Region& body)
      : builder_(builder), body_(body), evaluator_(builder.context()) {}

  // The arguments are vectors of one length. Empty if it fails, and the builder
  // is told.
  Tensors Run(const Tensors& arguments, size_t num_results) {
    if (std::ranges::count(arguments, Dense()) != 0) return {};
    if (arguments[0].size() != lanes_ && !Widen(arguments[0].size())) {
      return builder_.Refuse<Tensors>(kUnsupported);
    }
    absl::StatusOr<Tensors> results = evaluator_.Evaluate(widened_, arguments);
    if (absl::IsUnimplemented(results.status())) {
      return builder_.Refuse<Tensors>(kUnsupported);
    }
    if (!results.ok() || results->size() != num_results) {
      return builder_.Refuse<Tensors>("its region is undefined on this input");
    }
    for (Dense& result : *results) {
      result = builder_.tensors().View(result.type(), result);
    }
    evaluator_.ReleaseResults();
    return *std::move(results);
  }

 private:
  bool Widen(int64_t lanes) {
    lanes_ = lanes;
    scratch_ = std::make_unique<Graph>(builder_.context());
    widened_ = Region();
    scratch_->CloneInto(body_, widened_);
    Block& block = *widened_.front();
    bool fits = true;
    const auto widen = [&](Values values) {
      for (Value value : values) {
        fits &= value.type().has_static_shape() && value.type().rank() == 0;
        if (fits) value.set_type(value.type().WithShape({lanes}));
      }
    };
    widen(block.arguments());
    for (Op op : block.ops()) {
      if (op.Has(kConstantLike)) continue;
      fits &= op.Has(kElementwise) || op.Has(kTerminator);
      widen(op.results());
      for (int i = 0; i < op.num_operands(); ++i) {
        const Dense number = Dense::From(op.operand(i).constant());
        if (number && number.size() == 1) {
          const Type type = number.type().WithShape({lanes});
          const Op splat =
              scratch_->Create(builder_.context().GetOp("arith.constant"), {},
                               {type}, {Dense::Get(type, number.bytes())});
          block.InsertBefore(op, splat);
          op.set_operand(i, splat.result());
        } else if (op.operand(i).block() != &block) {
          // The copy must not stay among the users of an outer value.
          op.set_operand(i, block.arguments()[0]);
          fits = false;
        }
      }
    }
    return fits;
  }

  Builder& builder_;
  const Region& body_;
  Evaluator evaluator_;
  std::unique_ptr<Graph> scratch_;
  Region widened_;
  int64_t lanes_ = -1;
};

// The constants as vectors. Empty unless there are some, all of this shape.
Tensors AsVectors(Builder& builder, Values values, const Ints& shape) {
  Tensors vectors;
  for (Value value : values) {
    const Dense tensor = Dense::From(value.constant());
    if (Dims(tensor) != shape) return builder.Refuse<Tensors>(kShapesDiffer);
    vectors.push_back(Reshape(builder, tensor, {tensor.size()}));
  }
  return vectors;
}

Dense PlacesFrom(Builder& builder, Span<int64_t> places) {
  return Tabulate(builder, {places.size()}, builder.GetType(TypeKind::kI64),
                  [&](int64_t i) { return Number(places[i]); });
}

void AppendPicked(Builder& builder, const Tensors& vectors, Dense places,
                  Tensors& picked) {
  for (Dense vector : vectors)
    picked.push_back(Gather(builder, vector, places, 0, 0));
}

bool TakesTwoOfEach(const Region& body, Values inputs) {
  if (inputs.empty() || body.front() == nullptr) return false;
  const Values arguments = body.front()->arguments();
  return arguments.size() == 2 * inputs.size() &&
         arguments[0].type().element() == inputs[0].type().element();
}

}  // namespace

Dense ReduceByRegion(Builder& builder, const Region& body, Values inputs,
                     Values initial, Dense places, int64_t index) {
  if (!TakesTwoOfEach(body, inputs))
    return builder.Refuse<Dense>(kShapesDiffer);
  Tensors data = AsVectors(builder, inputs, inputs[0].type().shape());
  Tensors state = AsVectors(builder, initial, {});
  if (data.empty() || state.size() != data.size()) return {};
  const Ints shape = Take(Dims(places), -1);
  const int64_t lanes = Product(shape);
  const int64_t steps = Dims(places).back();
  for (size_t i = 0; i < data.size(); ++i) {
    data[i] = Pad(builder, data[i], {0, 1}, state[i]);
    state[i] = BroadcastTo(builder, state[i], {lanes});
    if (!data[i]) return {};
  }
  const Dense rows = Reshape(builder, places, {lanes, steps});
  LanesOfRegion combine(builder, body);
  for (int64_t step = 0; step < steps && lanes > 0; ++step) {
    AppendPicked(builder, data, Unpack(builder, rows, 1, step), state);
    state = combine.Run(state, data.size());
    if (state.empty()) return {};
  }
  return Reshape(builder, state[index], shape);
}

Dense ScatterByRegion(Builder& builder, const Region& body, Values inputs,
                      Values updates, Dense places, int64_t index) {
  if (!TakesTwoOfEach(body, inputs))
    return builder.Refuse<Dense>(kShapesDiffer);
  const Ints shape = inputs[0].type().shape();
  Tensors data = AsVectors(builder, inputs, shape);
  const Tensors given = AsVectors(builder, updates, Dims(places));
  if (data.empty() || given.size() != data.size()) return {};
  // The updates of one round have different places.
  struct Round {
    std::vector<int64_t> from, to;
  };
  std::vector<Round> rounds;
  absl::flat_hash_map<int64_t, size_t> num_updates;
  const Reader place(places);
  for (int64_t i = 0; i < places.size(); ++i) {
    if (place[i].integer < 0) continue;
    const size_t round = num_updates[place[i].integer]++;
    if (round == rounds.size()) rounds.emplace_back();
    rounds[round].from.push_back(i);
    rounds[round].to.push_back(place[i].integer);
  }
  LanesOfRegion combine(builder, body);
  for (const Round& round : rounds) {
    const Dense to = PlacesFrom(builder, round.to);
    Tensors arguments;
    AppendPicked(builder, data, to, arguments);
    AppendPicked(builder, given, PlacesFrom(builder, round.from), arguments);
    const Tensors combined = combine.Run(arguments, data.size());
    if (combined.empty()) return {};
    for (size_t i = 0; i < data.size(); ++i) {
      data[i] = Scatter(builder, data[i], Reshape(builder, to, {to.size(), 1}),
                        combined[i], /*add=*/false);
      if (!data[i]) return {};
    }
  }
  return Reshape(builder, data[index], shape);
}

Dense SortByRegion(Builder& builder, const Region& precedes, Values inputs,
                   int64_t axis, int64_t index) {
  if (!TakesTwoOfEach(precedes, inputs))
    return builder.Refuse<Dense>(kShapesDiffer);
  const Ints shape = inputs[0].type().shape();
  const Tensors data = AsVectors(builder, inputs, shape);
  if (axis < 0) axis += shape.size();
  if (data.empty() || axis < 0 || axis >= shape.size()) return {};
  const int64_t length = shape[axis];
  const int64_t step = Product(Drop(shape, axis + 1));
  LanesOfRegion compare(builder, precedes);
  bool is_defined = true;
  const auto is_before = [&](int64_t a, int64_t b) {
    Tensors arguments;
    for (Dense vector : data) {
      for (const int64_t at : {a, b})
        arguments.push_back(Slice(builder, vector, {at}, {1}));
    }
    const Tensors answer = is_defined ? compare.Run(arguments, 1) : Tensors();
    is_defined =
        !answer.empty() && answer[0].type().element_kind() == TypeKind::kI1;
    return is_defined && Reader(answer[0])[0].integer != 0;
  };
  std::vector<int64_t> order(data[0].size());
  for (int64_t first = 0; first < std::ssize(order); ++first) {
    if (first / step % length != 0) continue;
    // Insertion stays within the row even if the region is no order at all.
    std::vector<int64_t> row;
    for (int64_t at = first; std::ssize(row) < length; at += step) {
      row.insert(std::upper_bound(row.begin(), row.end(), at, is_before), at);
    }
    for (int64_t i = 0; i < length; ++i) order[first + i * step] = row[i];
  }
  if (!is_defined) return {};
  return Reshape(builder,
                 Gather(builder, data[index], PlacesFrom(builder, order), 0, 0),
                 shape);
}

}  // namespace graft::kernels
