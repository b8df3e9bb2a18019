#include "graft/engine/tflite/op_versions.h"

#include <algorithm>
#include <vector>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/options.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/tensor_type.h"
#include "graft/engine/tflite/versions.h"

namespace graft::tflite {
namespace {

std::vector<Attr> DescribeValues(Values values) {
  std::vector<Attr> tensors;
  for (Value value : values) {
    Record tensor(value.type().context());
    tensors.push_back(DescribeType(value.type(), tensor).ok() ? tensor.ToAttr()
                                                              : Attr());
  }
  return tensors;
}

// Not all that decides the version of a sealed op is known, so it keeps its
// own.
int64_t NeededVersion(const Encoding& encoding, const Builtin& builtin, Op op) {
  Record record(op.context(), op.FindAttr(kOperatorAttr));
  Usage usage = {DescribeValues(op.operands()), DescribeValues(op.results())};
  if (op.def() != nullptr) {
    WriteOptions(encoding, builtin, usage.outputs, op, record).IgnoreError();
  }
  usage.options = record.Get("builtin_options");
  const int lowest = LowestVersion(encoding, builtin, usage);
  const int64_t written = TakeVersion(lowest, record);
  return op.def() != nullptr ? std::min<int64_t>(lowest, written) : written;
}

}  // namespace

bool NeedsVersionAbove(const Encoding& encoding, Op op, int64_t version) {
  const Builtin* builtin = BuiltinOf(encoding, op);
  if (builtin == nullptr) return false;
  const bool has_later = std::ranges::any_of(
      encoding[builtin->versions],
      [&](const Version& known) { return known.number > version; });
  return (has_later || op.def() == nullptr) &&
         NeededVersion(encoding, *builtin, op) > version;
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
