#include "graft/engine/passes/narrow_weights.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "graft/runtime/functions/lists.h"
#include "graft/runtime/ir/deferred.h"
#include "graft/runtime/ir/graph.h"

namespace graft {
namespace {

// Kernels that multiply bytes in pairs need -128 to stay unused.
constexpr int kLargestByte = 127;
constexpr uint32_t kSignBit = 1U << 31;

// Weights, and the file that may hold them.
class WeightStream {
 public:
  // Elements that follow one another, and have one index along an axis.
  using Visit = absl::FunctionRef<void(int64_t index, Span<float> run)>;

  WeightStream(const Graph& graph, Dense weights)
      : file_(graph.source()), weights_(weights) {}

  // Equal for tensors that share their bytes.
  const void* identity() const {
    const void* deferred = DeferredTensor::Of(weights_);
    return deferred != nullptr ? deferred : weights_.bytes().data();
  }

  void ForEachRun(int axis, Visit visit) const {
    const Ints shape = weights_.type().shape();
    const int64_t length = Product(Drop(shape, axis + 1));
    const int64_t count = axis == Quantization::kPerTensor ? 1 : shape[axis];
    int64_t done = 0;
    ForEachPart([&](Span<float> part) {
      for (int start = 0; start < part.size();) {
        const auto size = static_cast<int>(
            std::min<int64_t>(part.size() - start, length - done % length));
        visit(done / length % count, part.subspan(start, size));
        start += size;
        done += size;
      }
    });
  }

 private:
  void ForEachPart(absl::FunctionRef<void(Span<float>)> visit) const {
    constexpr int64_t kPartSize = 1 << 14;
    std::vector<float> part;
    if (weights_.is_splat()) {
      for (int64_t left = weights_.size(); left > 0; left -= kPartSize) {
        part.assign(std::min(left, kPartSize),
                    static_cast<float>(weights_.FloatAt(0)));
        visit(part);
      }
      return;
    }
    const int width = ByteWidth(weights_.type().element_kind());
    ForEachPieceOfBytes([&](std::string_view bytes) {
      for (; !bytes.empty(); bytes.remove_prefix(part.size() * width)) {
        part.resize(std::min(std::ssize(bytes) / width, kPartSize));
        Widen(bytes.data(), width, part);
        visit(part);
      }
    });
  }

  void ForEachPieceOfBytes(
      absl::FunctionRef<void(std::string_view)> visit) const {
    if (const DeferredTensor* deferred = DeferredTensor::Of(weights_)) {
      return deferred->Stream(visit);
    }
    constexpr size_t kStep = 4 << 20;
    for (size_t done = 0; done < weights_.bytes().size(); done += kStep) {
      const std::string_view piece = weights_.bytes().substr(done, kStep);
      if (file_) file_->Prefetch(piece);
      visit(piece);
      if (file_) file_->Release(piece);
    }
  }

  static void Widen(const char* bytes, int width, std::vector<float>& floats) {
    if (width == sizeof(float)) {
      std::memcpy(floats.data(), bytes, floats.size() * sizeof(float));
      return;
    }
    for (size_t i = 0; i < floats.size(); ++i) {
      uint16_t half = 0;
      std::memcpy(&half, bytes + i * sizeof half, sizeof half);
      floats[i] = static_cast<float>(FloatFromBits(TypeKind::kF16, half));
    }
  }

  std::shared_ptr<const Source> file_;
  Dense weights_;
};

// Magnitudes are ordered as their bits are, with NaN on top.
std::vector<float> Peaks(const Graph& graph, Dense weights, int axis) {
  std::vector<float> peaks(
      axis == Quantization::kPerTensor ? 1 : weights.type().dims()[axis]);
  const auto raise = [&](int64_t index, Span<float> run) {
    auto peak = std::bit_cast<uint32_t>(peaks[index]);
    for (float x : run) {
      peak = std::max(peak, std::bit_cast<uint32_t>(x) & ~kSignBit);
    }
    peaks[index] = std::bit_cast<float>(peak);
  };
  WeightStream(graph, weights).ForEachRun(axis, raise);
  return peaks;
}

// FloatToBits for a number in range, at a fraction of its cost.
uint16_t NearestHalf(float x) {
  constexpr int kDroppedBits = 13;
  constexpr uint32_t kExponentShift = (127 - 15) << 23;
  const uint32_t bits = std::bit_cast<uint32_t>(x) & ~kSignBit;
  const uint32_t below_half = (1U << (kDroppedBits - 1)) - 1;
  const uint32_t normal =
      (bits - kExponentShift + below_half + (bits >> kDroppedBits & 1)) >>
      kDroppedBits;
  // Floats from 0.5 on are as far apart as the subnormal halves.
  const uint32_t subnormal = std::bit_cast<uint32_t>(std::abs(x) + 0.5F) -
                             std::bit_cast<uint32_t>(0.5F);
  return (std::signbit(x) ? kSignBit >> 16 : 0) |
         (std::abs(x) < 0x1p-14F ? subnormal : normal);
}

// A layer's data are often all positive, so the errors of a row reach its
// output by their sum. This cancels that, through the elements that are nearest
// a tie.
void Balance(Span<float> row, float per_unit, char* bytes) {
  const auto error = [&](int i) {
    return static_cast<float>(static_cast<int8_t>(bytes[i])) -
           row[i] * per_unit;
  };
  float sum = 0;
  for (int i = 0; i < row.size(); ++i) sum += error(i);
  const float sign = std::copysign(1.0F, sum);
  std::vector<std::pair<float, int>> too_far;
  for (int i = 0; i < row.size(); ++i) {
    if (error(i) * sign > 0.25F) too_far.emplace_back(-error(i) * sign, i);
  }
  const auto count = std::min(std::lround(sum * sign), std::ssize(too_far));
  std::ranges::partial_sort(too_far, too_far.begin() + count);
  for (int i = 0; i < count; ++i) {
    char& byte = bytes[too_far[i].second];
    byte = static_cast<char>(byte - static_cast<int>(sign));
  }
}

class NarrowedWeights final : public DeferredTensor {
 public:
  NarrowedWeights(WeightStream weights, Type narrow)
      : DeferredTensor(narrow.WithElement(
            Type::Get(narrow.context(), narrow.storage_kind()))),
        weights_(std::move(weights)),
        narrow_(narrow) {}

  std::pair<const void*, const void*> identity() const {
    return {weights_.identity(), narrow_.storage()};
  }

  Lease Load() const override {
    const auto bytes = std::make_shared<std::string>();
    Stream([&](std::string_view part) { *bytes += part; });
    return {*bytes, bytes};
  }

  void Stream(
      absl::FunctionRef<void(std::string_view)> consume) const override {
    constexpr size_t kEnough = 1 << 20;
    const Quantization* bytes = narrow_.quantization();
    std::string part;
    const auto convert = [&](int64_t index, Span<float> run) {
      if (bytes != nullptr) {
        AppendBytes(run, static_cast<float>(1 / bytes->scales[index]), part);
      } else {
        AppendHalves(run, part);
      }
      if (part.size() < kEnough) return;
      consume(part);
      part.clear();
    };
    weights_.ForEachRun(
        bytes != nullptr ? bytes->axis : Quantization::kPerTensor, convert);
    consume(part);
  }

 private:
  static char* Extend(std::string& out, size_t size) {
    out.resize(out.size() + size);
    return out.data() + out.size() - size;
  }
  void AppendBytes(Span<float> run, float per_unit, std::string& out) const {
    // It would take most of the time of a large model.
    constexpr int64_t kMaxBalanced = 1 << 20;
    char* bytes = Extend(out, run.size());
    for (int i = 0; i < run.size(); ++i) {
      bytes[i] = static_cast<char>(
          static_cast<int>(run[i] * per_unit + std::copysign(0.5F, run[i])));
    }
    if (narrow_.quantization()->axis == 0 &&
        type.num_elements() < kMaxBalanced) {
      Balance(run, per_unit, bytes);
    }
  }
  static void AppendHalves(Span<float> run, std::string& out) {
    char* next = Extend(out, run.size() * sizeof(uint16_t));
    for (float x : run) {
      const uint16_t half = NearestHalf(x);
      std::memcpy(next, &half, sizeof half);
      next += sizeof half;
    }
  }

  WeightStream weights_;
  Type narrow_;
};

}  // namespace

double PeakOf(const Graph& graph, Dense weights) {
  return Peaks(graph, weights, Quantization::kPerTensor)[0];
}

Type SpanningBytes(const Graph& graph, Dense weights, int64_t axis) {
  if (axis >= weights.type().rank() || weights.size() == 0) return {};
  std::vector<double> scales;
  for (float peak : Peaks(graph, weights, static_cast<int>(axis))) {
    if (!std::isfinite(peak)) return {};
    // XNNPACK takes only normal scales, for a channel of zeros too.
    const float scale = peak / kLargestByte;
    scales.push_back(std::isnormal(scale) ? scale : 1);
  }
  const std::vector<int64_t> zero_points(scales.size());
  return weights.type().WithElement(Type::Quantized(
      {.storage = TypeKind::kI8,
       .expressed = Type::Get(graph.context(), TypeKind::kF32),
       .min = -kLargestByte,
       .max = kLargestByte,
       // A file does not tell one scale from one for a single index.
       .axis = scales.size() > 1 ? static_cast<int>(axis)
                                 : Quantization::kPerTensor,
       .scales = scales,
       .zero_points = zero_points}));
}

Dense Narrowed(const Graph& graph, Dense weights, Type type) {
  auto narrowed =
      std::make_shared<NarrowedWeights>(WeightStream(graph, weights), type);
  if (weights.size() >= kMinDeferredBytes && !weights.is_splat()) {
    return DeferredTensor::Adopt(std::move(narrowed));
  }
  return Dense::Get(narrowed->type, narrowed->Load().bytes);
}

void ShareNarrowedWeights(Graph& graph) {
  std::map<std::pair<const void*, const void*>, Attr> made;
  Walk(graph.module(), [&](Op op) {
    for (int slot = 0; slot < op.slots().size(); ++slot) {
      const Attr value = op.slots()[slot];
      const auto* narrowed =
          dynamic_cast<const NarrowedWeights*>(DeferredTensor::Of(value));
      if (narrowed == nullptr) continue;
      op.set_attr(slot,
                  made.emplace(narrowed->identity(), value).first->second);
    }
  });
}

}  // namespace graft
