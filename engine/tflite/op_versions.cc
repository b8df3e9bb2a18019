#include "graft/engine/tflite/op_versions.h"

#include <algorithm>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/options.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/engine/tflite/versions.h"

namespace graft::tflite {
namespace {

int LowestVersionOf(const Encoding& encoding, const Builtin& builtin, Op op,
                    int least = 1) {
  absl::InlinedVector<TensorFacts, 4> facts;
  facts.reserve(op.num_operands() + op.num_results());
  const auto describe = [&](Values values) {
    Usage::Tensors tensors;
    for (const Value value : values) {
      const Type type = value.type();
      tensors.push_back(type.is_tensor() ? &facts.emplace_back(encoding, type)
                                         : nullptr);
    }
    return tensors;
  };
  const auto options = [&] {
    Record record(op.context(), op.FindAttr(kOperatorAttr));
    if (op.def() != nullptr) {
      WriteOptions(encoding, builtin, op, record).IgnoreError();
    }
    return record.Get("builtin_options");
  };
  return LowestVersion(
      encoding, builtin,
      {describe(op.operands()), describe(op.results()), options}, least);
}

// Not all that decides the version of a sealed op is known, so it keeps its
// own.
int64_t NeededVersion(const Encoding& encoding, const Builtin& builtin, Op op) {
  Record record(op.context(), op.FindAttr(kOperatorAttr));
  const int lowest = LowestVersionOf(encoding, builtin, op);
  const int64_t written = TakeVersion(lowest, record);
  return op.def() != nullptr ? std::min<int64_t>(lowest, written) : written;
}

}  // namespace

bool NeedsVersionAbove(const Encoding& encoding, Op op, int64_t version) {
  const Builtin* builtin = BuiltinOf(encoding, op);
  if (builtin == nullptr) return false;
  // Targets ask this of every new op, and most fail the tests of later
  // versions.
  const int least =
      static_cast<int>(std::clamp<int64_t>(version, 0, UINT8_MAX));
  if (op.def() != nullptr && version > 0 &&
      LowestVersionOf(encoding, *builtin, op, least) == least) {
    return false;
  }
  return NeededVersion(encoding, *builtin, op) > version;
}

bool NeedsReleaseAfter(const Encoding& encoding, Op op,
                       std::string_view release) {
  const Builtin* builtin = BuiltinOf(encoding, op);
  return builtin != nullptr &&
         IsEarlierRuntime(release,
                          FirstRuntime(encoding, *builtin,
                                       NeededVersion(encoding, *builtin, op)));
}

void LowerStaleVersions(const Encoding& encoding, Graph& graph) {
  Walk(graph.module(), [&](Op op) {
    Record record(op.context(), op.FindAttr(kOperatorAttr));
    const Attr version = record.Take("version");
    if (!version || op.def() == nullptr ||
        op.name() == encoding[encoding.custom_op]) {
      return;
    }
    const Builtin* builtin = BuiltinOf(encoding, op);
    if (builtin != nullptr &&
        IntOr(version, 0) > NeededVersion(encoding, *builtin, op)) {
      op.SetAttr(kOperatorAttr, record.ToAttrOrNull());
    }
  });
}

int64_t VersionOf(const Encoding& encoding, const Builtin& builtin, Op op) {
  const bool is_new = (op.storage()->flags & OpStorage::kBuilt) != 0;
  return std::max(NeededVersion(encoding, builtin, op),
                  is_new ? 0 : GetInt(op.FindAttr(kOperatorAttr), "version"));
}

}  // namespace graft::tflite
