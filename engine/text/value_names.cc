#include "graft/engine/text/value_names.h"

#include <algorithm>
#include <string>
#include <utility>

namespace graft::text {

ValueNames::ValueNames(Graph& graph, Scanner& in)
    : graph_(graph),
      in_(in),
      max_number_(in.source().bytes().size() / 64 + kPageSize) {}

ValueNames::Name ValueNames::ReadName() {
  const char* at = in_.Next();
  const char* end = at;
  if (Value* binding = TakeNumbered(end)) {
    in_.Seek(end);
    return {binding, at};
  }
  if (!in_.AcceptExactly("%")) in_.FailExpecting("a value, such as %0");
  Value*& binding = table_->named[in_.ReadSuffix()];
  if (binding == nullptr) binding = bindings_.New<Value>();
  return {binding, at};
}

void ValueNames::AddPage(Pages& pages, size_t page) {
  if (page >= pages.size()) pages.resize(page + 1);
  pages[page] = bindings_.NewArray<Value>(kPageSize);
}

Value ValueNames::ReadMember(Name name) {
  in_.Skip(1);
  const int64_t index = in_.ReadInteger("the number of a result");
  return *name.binding ? Member(*name.binding, index, name.at) : Value();
}

Value ValueNames::Member(Value first, int64_t index, const char* at) {
  if (index == 0) return first;
  const auto group = group_sizes_.find(first.storage());
  if (index < 0 || group == group_sizes_.end() || index >= group->second) {
    in_.Fail(at, QuoteName(at), " has no result #", std::to_string(index));
    return first;
  }
  return first.defining_op().result(first.index() + static_cast<int>(index));
}

Value ValueNames::UseAhead(const char* at, Type type) {
  const char* resume = in_.position();
  in_.Seek(at);
  const Name name = ReadName();
  const int64_t index = in_.AcceptExactly("#") ? in_.ReadInteger("") : 0;
  in_.Seek(resume);
  const Value stand_in = graph_.AddBlock(stand_ins_, {type})->arguments()[0];
  table_->ahead[name.binding].push_back({index, stand_in, name.at});
  return stand_in;
}

void ValueNames::DefineSpecial(Name name, Value first, int count) {
  if (*name.binding) in_.Fail(name.at, "redefinition of ", QuoteName(name.at));
  if (count > 1) group_sizes_[first.storage()] = count;
  const auto uses = table_->ahead.extract(name.binding);
  if (uses.empty()) return;
  for (const UsedAhead& use : uses.mapped()) ResolveUseAhead(use, first);
  if (!first.is_argument()) defined_late_.push_back(first.defining_op());
}

void ValueNames::ResolveUseAhead(const UsedAhead& use, Value first) {
  const Scope& scope = scopes_.back();
  const Value value = Member(first, use.index, use.at);
  if (use.at < scope.start) {
    in_.Fail(use.at, QuoteName(use.at),
             " is used outside the region that defines it");
  } else if (use.at >= scope.block_start && !scope.unordered) {
    in_.Fail(use.at, QuoteName(use.at), " is used before it is defined");
  } else if (value.type() != use.stand_in.type()) {
    FailType(use.at, value.type(), use.stand_in.type());
  }
  use.stand_in.ReplaceAllUsesWith(value);
}

void ValueNames::StartRun(Value* binding) {
  runs_.push_back(std::exchange(latest_, {binding, binding}));
}

void ValueNames::EnterRegion(bool isolated, bool unordered) {
  StartRun(nullptr);
  scopes_.push_back(
      {isolated, unordered, runs_.size(), in_.position(), in_.position()});
  if (!isolated) return;
  if (isolation_ == tables_.size())
    tables_.push_back(std::make_unique<Table>());
  table_ = tables_[isolation_++].get();
}

void ValueNames::ExitRegion() {
  const Scope scope = scopes_.back();
  scopes_.pop_back();
  StartRun(nullptr);
  for (; runs_.size() > scope.first_run; runs_.pop_back()) {
    std::fill(runs_.back().begin, runs_.back().end, Value());
  }
  if (!scope.isolated) return;
  const char* undefined = nullptr;
  for (const auto& [binding, uses] : table_->ahead) {
    if (undefined == nullptr || uses[0].at < undefined) undefined = uses[0].at;
  }
  if (undefined != nullptr) {
    in_.Fail(undefined, "use of undefined value ", QuoteName(undefined));
  }
  table_->ahead.clear();
  if (--isolation_ > 0) table_ = tables_[isolation_ - 1].get();
}

// A search in depth along operands, through the ops that Graft knows.
void ValueNames::CheckCycles() {
  absl::flat_hash_map<const OpStorage*, bool> finished;
  std::vector<std::pair<Op, int>> path;
  auto visit = [&](Op op) {
    if (!op || op.def() == nullptr) return;
    const auto [entry, is_new] = finished.try_emplace(op.storage(), false);
    if (is_new) {
      path.emplace_back(op, 0);
    } else if (!entry->second) {
      in_.Fail(graph_.Diagnose(op.location(), Severity::kError,
                               "this op depends on its own result"));
    }
  };
  for (Op start : defined_late_) {
    if (in_.ok()) visit(start);
    while (!path.empty() && in_.ok()) {
      auto& [op, next] = path.back();
      if (next < op.num_operands()) {
        visit(op.operand(next++).defining_op());
      } else {
        finished[op.storage()] = true;
        path.pop_back();
      }
    }
  }
}

void ValueNames::FailType(const char* at, Type defined, Type used) {
  in_.Fail(at, QuoteName(at), " has type ", Quote(defined.text()),
           ", but is used as ", Quote(used.text()));
}

std::string ValueNames::QuoteName(const char* at) {
  const char* end = at + 1;
  while (ContinuesSuffix(*end)) ++end;
  return Quote({at, end});
}

}  // namespace graft::text
