#include "graft/runtime/ir/graph.h"

#include <utility>

namespace graft {
namespace {

// Marks a Location that is an index into the graph's spelled locations.
constexpr uint64_t kSpelled = uint64_t{1} << 63;

void UnlinkOperands(Op op) {
  for (int i = 0; i < op.num_operands(); ++i) {
    if (op.use(i).link != nullptr) op.use(i).Unlink();
  }
}

}  // namespace

Graph::Graph(Context& context, std::shared_ptr<const Source> source)
    : context_(context), source_(std::move(source)) {
  module_ = Allocate(context.GetOp("builtin.module"), 0, 0, 1);
  AddBlock(module_.region());
}

Block* Graph::AddBlock(Region& region, Span<Type> argument_types,
                       Span<Location> argument_locations) {
  auto* block = arena_.New<Block>();
  block->num_arguments_ = argument_types.size();
  block->arguments_ = arena_.NewArray<ArgumentStorage>(argument_types.size());
  for (int i = 0; i < argument_types.size(); ++i) {
    ArgumentStorage& argument = block->arguments_[i];
    argument.value.type = argument_types[i];
    argument.value.index = i;
    argument.value.is_argument = 1;
    argument.block = block;
    if (i < argument_locations.size())
      argument.location = argument_locations[i];
  }
  region.Append(block);
  return block;
}

void Graph::Erase(Op op) {
  UnlinkOperands(op);
  EraseRegions(op);
  if (op.block() != nullptr) op.block()->Remove(op);
  Free(op);
}

void Graph::EraseRegions(Op op) {
  // Every use goes first, since an op may use a value that is defined later.
  Walk(op, UnlinkOperands);
  for (int i = 0; i < op.num_regions(); ++i) {
    for (Block* block : op.region(i).blocks()) {
      while (block->back()) Erase(block->back());
    }
  }
}

uint8_t Graph::BeginPass() {
  if (++last_pass_ != 0) return last_pass_;
  Walk(module_, [](Op op) { op.storage()->last_pass = 0; });
  return ++last_pass_;
}

Location Graph::AddLocation(std::string_view text, Location place) {
  locations_.push_back({arena_.Copy(text), place});
  return Location{kSpelled | (locations_.size() - 1)};
}

const Graph::SpelledLocation* Graph::FindSpelled(Location location) const {
  const uint64_t index = static_cast<uint64_t>(location) ^ kSpelled;
  return index < locations_.size() ? &locations_[index] : nullptr;
}

std::string_view Graph::TextOf(Location location) const {
  const SpelledLocation* spelled = FindSpelled(location);
  return spelled != nullptr ? spelled->text : std::string_view();
}

std::optional<size_t> Graph::OffsetOf(Location location) const {
  if (const auto* spelled = FindSpelled(location)) location = spelled->place;
  const size_t offset = static_cast<size_t>(location) - 1;
  if (source_ == nullptr || offset > source_->bytes().size()) return {};
  return offset;
}

Diagnostic Graph::Diagnose(Location location, Severity severity,
                           std::string message) const {
  if (const std::optional<size_t> offset = OffsetOf(location)) {
    return Diagnostic::At(*source_, *offset, severity, std::move(message));
  }
  if (const std::string_view text = TextOf(location); !text.empty()) {
    message = "at " + std::string(text) + ": " + message;
  }
  return {.severity = severity,
          .message = std::move(message),
          .file = source_ != nullptr ? source_->name() : "<graph>"};
}

}  // namespace graft
