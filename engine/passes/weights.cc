#include "graft/engine/passes/weights.h"

#include <algorithm>
#include <limits>
#include <optional>
#include <string>
#include <utility>

#include "absl/strings/escaping.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/passes/functions.h"
#include "graft/engine/passes/jax_names.h"
#include "graft/engine/passes/safetensors.h"
#include "graft/engine/tflite/ports.h"
#include "graft/runtime/ir/deferred.h"
#include "graft/runtime/ir/tensor_pool.h"
#include "graft/runtime/tensor/kernels/elementwise.h"

namespace graft {
namespace {

// Weights in a mapped file, whose pages are let go after each use.
class MappedWeights final : public DeferredTensor {
 public:
  MappedWeights(Type wanted, StoredTensor stored,
                std::shared_ptr<const Source> file)
      : DeferredTensor(wanted),
        stored_(std::move(stored)),
        file_(std::move(file)) {}

  Lease Load() const override { return LoadPart(stored_.bytes); }

  void Stream(
      absl::FunctionRef<void(std::string_view)> consume) const override {
    constexpr size_t kStep = 4 << 20;
    for (size_t done = 0; done < stored_.bytes.size(); done += kStep) {
      consume(LoadPart(stored_.bytes.substr(done, kStep)).bytes);
    }
  }

 private:
  Lease LoadPart(std::string_view part) const {
    file_->Prefetch(part);
    const std::shared_ptr<const void> pages(
        part.data(),
        [file = file_, part](const void*) { file->Release(part); });
    if (stored_.type == type) return {part, pages};
    const AttrStorage numbers = {
        .kind = AttrKind::kDense,
        .type = stored_.type.WithShape(
            {std::ssize(part) / ByteWidth(stored_.type.element_kind())}),
        .data = part};
    const auto builder = std::make_shared<Builder>(type.context());
    builder->tensors().set_limit(std::numeric_limits<int64_t>::max());
    return {kernels::Cast(*builder, Dense::From(Attr(&numbers)), type).bytes(),
            builder};
  }

  StoredTensor stored_;
  std::shared_ptr<const Source> file_;
};

std::optional<std::string> KeyAt(std::string_view location) {
  constexpr std::string_view kStart = "params.";
  const std::string path = PathAt(location);
  if (!path.starts_with(kStart)) return {};
  return path.substr(kStart.size());
}

class WeightBinder {
 public:
  WeightBinder(Graph& graph, std::shared_ptr<const Source> file,
               std::map<std::string, StoredTensor> stored)
      : graph_(graph), file_(std::move(file)), stored_(std::move(stored)) {}

  absl::Status BindArguments(Op function) {
    Block& body = *function.region().front();
    const Op first = body.front();
    std::vector<Value> bound;
    for (Value argument : body.arguments()) {
      const auto key = KeyAt(graph_.TextOf(argument.location()));
      if (!key) continue;
      const absl::StatusOr<Dense> weights = Find(*key, argument.type());
      if (!weights.ok()) {
        return graph_
            .Diagnose(argument.location(), Severity::kError,
                      absl::StrCat(file_->name(), weights.status().message()))
            .ToStatus();
      }
      const Op constant =
          graph_.Create(graph_.context().GetOp("arith.constant"), {},
                        {argument.type()}, {*weights}, argument.location());
      body.InsertBefore(first, constant);
      argument.ReplaceAllUsesWith(constant.result());
      bound.push_back(argument);
    }
    RemoveArguments(graph_, function, bound);
    return absl::OkStatus();
  }

  bool has_bound_any() const { return !made_.empty(); }

 private:
  // An error's message goes on from the name of the file.
  absl::StatusOr<Dense> Find(const std::string& key, Type type) {
    const std::string name = absl::StrCat("'", absl::CHexEscape(key), "'");
    const auto found = stored_.find(key);
    if (found == stored_.end()) {
      return absl::NotFoundError(
          absl::StrCat(" has no tensor ", name, NearestKey(key)));
    }
    const StoredTensor& stored = found->second;
    const bool converts = stored.type && IsFloat(stored.type.element_kind()) &&
                          IsFloat(type.element_kind());
    if (!stored.type || (converts ? stored.type.WithElement(type.element())
                                  : stored.type) != type) {
      return absl::InvalidArgumentError(
          absl::StrCat(" has ", name, " as ",
                       stored.type ? std::string(stored.type.text())
                                   : absl::CHexEscape(stored.dtype),
                       ", but the argument is ", std::string(type.text())));
    }
    Dense& weights = made_[{key, type.storage()}];
    if (!weights) weights = Make(stored, type);
    return weights;
  }

  Dense Make(const StoredTensor& stored, Type type) {
    if (stored.bytes.empty()) return Dense::Get(type, {});
    const auto mapped = std::make_shared<MappedWeights>(type, stored, file_);
    if (std::ssize(stored.bytes) >= kMinDeferredBytes) {
      return DeferredTensor::Adopt(mapped);
    }
    return Dense::Get(type, mapped->Load().bytes);
  }

  // One that ends as this does, or else its neighbour in the alphabet.
  std::string NearestKey(const std::string& key) const {
    if (stored_.empty()) return "";
    auto near = std::ranges::find_if(stored_, [&](const auto& entry) {
      return entry.first.ends_with(key) || key.ends_with(entry.first);
    });
    if (near == stored_.end()) near = stored_.lower_bound(key);
    if (near == stored_.end()) --near;
    return absl::StrCat("; one of its ", stored_.size(), " is '",
                        absl::CHexEscape(near->first), "'");
  }

  Graph& graph_;
  std::shared_ptr<const Source> file_;
  std::map<std::string, StoredTensor> stored_;
  std::map<std::pair<std::string, const TypeStorage*>, Dense> made_;
};

}  // namespace

absl::Status BindWeights(Graph& graph,
                         const std::shared_ptr<const Source>& file) {
  auto stored = ReadSafetensors(graph.context(), *file);
  if (!stored.ok()) return stored.status();
  WeightBinder binder(graph, file, *std::move(stored));
  for (Op function : tflite::EntryFunctions(graph.body())) {
    absl::Status status = binder.BindArguments(function);
    if (!status.ok()) return status;
  }
  if (binder.has_bound_any()) return absl::OkStatus();
  return graph
      .Diagnose(Location::kUnknown, Severity::kError,
                "no argument is located at params['KEY']; call the function's "
                "weights `params`, and print it with as_text(debug_info=True)")
      .ToStatus();
}

}  // namespace graft
