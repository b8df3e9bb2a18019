#include "graft/runtime/ir/constant_collector.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "graft/runtime/ir/context_storage.h"

namespace graft {
namespace {

using LargeConstant = ContextStorage::LargeConstant;

const char* StartOf(const LargeConstant& constant) {
  return constant.bytes.get();
}

// By address, as another attribute may refer to a part of a constant's bytes.
void Mark(Attr attr, std::vector<LargeConstant>& sorted) {
  if (attr.Is(AttrKind::kDict)) {
    for (const NamedAttr& entry : attr.entries()) Mark(entry.value, sorted);
  } else if (attr.Is(AttrKind::kArray) || attr.Is(AttrKind::kDialect)) {
    for (const Attr element : attr.elements()) Mark(element, sorted);
  } else if (attr.Is(AttrKind::kDense)) {
    const char* at = attr.storage()->data.data();
    const auto after = std::ranges::upper_bound(sorted, at, {}, StartOf);
    if (after == sorted.begin()) return;
    after[-1].is_held |= std::less<>()(at, after[-1].attr->data.end());
  }
}

}  // namespace

ConstantCollector::ConstantCollector(const Graph& graph)
    : graph_(graph), new_bytes_(graph.context().storage().new_constant_bytes) {
  graph.context().storage().KeepNewConstants();
  SetLimit();
}

ConstantCollector::~ConstantCollector() {
  graph_.context().storage().KeepNewConstants();
}

void ConstantCollector::SetLimit() {
  constexpr size_t kLeastBytes = size_t{1} << 20;
  constexpr size_t kBytesPerOp = 256;
  limit_ = new_bytes_ + new_bytes_ / 2 + kLeastBytes +
           kBytesPerOp * graph_.num_ops();
}

void ConstantCollector::Collect() {
  ContextStorage& storage = graph_.context().storage();
  std::vector<LargeConstant>& constants = storage.new_constants;
  std::ranges::sort(constants, {}, StartOf);
  const auto mark = [&](Op op) {
    for (const Attr attr : op.slots()) Mark(attr, constants);
    Mark(op.discardable(), constants);
  };
  mark(graph_.module());
  Walk(graph_.module(), mark);
  for (LargeConstant& constant : constants) {
    if (std::exchange(constant.is_held, false)) continue;
    storage.attrs.erase(constant.attr);
    storage.new_constant_bytes -= constant.attr->data.size();
    constant.attr = nullptr;
  }
  std::erase_if(constants, [](const LargeConstant& constant) {
    return constant.attr == nullptr;
  });
  SetLimit();
}

}  // namespace graft
