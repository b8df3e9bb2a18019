#include "graft/tblgen/check/pattern_names.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {
namespace {

bool ForkMayBind(const Fork& fork, const std::string& name) {
  return llvm::any_of(fork.alternatives, [&](const Frame* alternative) {
    return PatternNames::MayBind(*alternative, name);
  });
}

void CollectDefined(const Frame& frame, std::set<std::string>& names) {
  for (const auto& [name, definitions] : frame.definitions) names.insert(name);
  for (const Fork* fork : frame.forks) {
    for (const Frame* inner : fork->alternatives) CollectDefined(*inner, names);
  }
}

}  // namespace

std::string Renaming::operator()(const std::string& name) const {
  if (name.empty()) return name;
  const auto found = parameters.find(name);
  return found != parameters.end() ? found->second : name + suffix;
}

std::string WrittenName(const std::string& name) {
  return name.substr(0, name.find(' '));
}

void CollectNames(const Argument& argument, std::set<std::string>& names) {
  const auto* dag = llvm::dyn_cast_or_null<DagInit>(argument.init);
  const std::string name =
      dag != nullptr ? NameOf(dag, argument.name) : argument.name;
  if (!name.empty()) names.insert({name, SplitResultIndex(name).first});
  for (const Argument& inner : ArgumentsOf(dag)) CollectNames(inner, names);
}

Fork& PatternNames::AddFork(Frame& frame, Fork fork) {
  return *frame.forks.emplace_back(&forks_.emplace_back(std::move(fork)));
}

Frame& PatternNames::AddAlternative(Frame& parent, Fork& fork) {
  const int number = static_cast<int>(fork.alternatives.size());
  return *fork.alternatives.emplace_back(
      &frames_.emplace_back(Frame{&parent, &fork, {fork.choice, number}}));
}

Definition& PatternNames::Define(Frame& frame, Definition definition) {
  Definition& kept = definitions_.emplace_back(std::move(definition));
  frame.definitions[kept.name].push_back(&kept);
  return kept;
}

// What was matched comes before what is computed, which may depend on it.
PatternNames::Source PatternNames::SourceOf(const Frame& frame,
                                            const std::string& name,
                                            int before_root) {
  Definition* computed = nullptr;
  if (const auto own = frame.definitions.find(name);
      own != frame.definitions.end()) {
    for (Definition* definition : own->second) {
      if (definition->root >= before_root) break;
      if (definition->kind != Definition::kComputed) return {definition};
      if (computed == nullptr) computed = definition;
    }
  }
  for (Fork* fork : frame.forks) {
    const auto binds = [&](const Frame* inner) { return Binds(*inner, name); };
    if (fork->root < before_root && llvm::all_of(fork->alternatives, binds))
      return {nullptr, fork};
  }
  return {computed};
}

bool PatternNames::Binds(const Frame& frame, const std::string& name) {
  const Source source = SourceOf(frame, name);
  return source.definition != nullptr || source.fork != nullptr;
}

bool PatternNames::MayBind(const Frame& frame, const std::string& name) {
  return frame.definitions.contains(name) ||
         llvm::any_of(frame.forks, [&](const Fork* fork) {
           return ForkMayBind(*fork, name);
         });
}

const Expr* PatternNames::ValueOf(Definition& definition) {
  if (definition.state == Definition::kComputing) {
    return checker_.Error(Cat("'$", WrittenName(definition.name),
                              "' is defined in terms of itself"));
  }
  if (definition.state == Definition::kWaiting) {
    definition.state = Definition::kComputing;
    definition.value = definition.compute();
    definition.state = Definition::kDone;
  }
  return definition.value;
}

const Expr* PatternNames::ValueOf(Source source, const std::string& name) {
  if (source.definition != nullptr) return ValueOf(*source.definition);
  if (source.fork == nullptr) return nullptr;
  Fork& fork = *source.fork;
  if (!fork.merged.contains(name)) {
    Exprs values;
    for (const Frame* alternative : fork.alternatives)
      values.push_back(ValueOf(SourceOf(*alternative, name), name));
    fork.merged[name] = checker_.Choose(fork.choice, WrittenName(name), values);
  }
  return fork.merged[name];
}

std::nullptr_t PatternNames::ReportPartial(const Frame& frame,
                                           const std::string& name) {
  for (const Fork* fork : frame.forks) {
    if (!ForkMayBind(*fork, name)) continue;
    for (const auto [i, inner] : llvm::enumerate(fork->alternatives)) {
      if (Binds(*inner, name)) continue;
      if (MayBind(*inner, name)) return ReportPartial(*inner, name);
      return checker_.Error(Cat("'$", WrittenName(name), "' is used outside ",
                                fork->name, ", but its alternative ", i + 1,
                                " does not bind it"));
    }
  }
  return checker_.Error(Cat("'$", WrittenName(name), "' is not bound"));
}

const Expr* PatternNames::Resolve(Frame& frame, const std::string& name) {
  for (const Frame* at = &frame; at != nullptr; at = at->parent) {
    if (Binds(*at, name)) return ValueOf(SourceOf(*at, name), name);
  }
  return ReportPartial(top(), name);
}

const Expr* PatternNames::ResolveBefore(int root, const std::string& name) {
  return ValueOf(SourceOf(top(), name, root), name);
}

Scope PatternNames::ScopeOf(Frame& frame, const Renaming& renaming,
                            const std::set<std::string>& names) {
  Scope scope;
  for (const std::string& name : names) {
    if (MayBind(top(), renaming(name)))
      scope[name] = Resolve(frame, renaming(name));
  }
  return scope;
}

std::optional<const Expr*> PatternNames::FindEarlier(
    Frame& frame, const Definition& definition, const Definition*& first) {
  std::vector<const Frame*> path;
  for (const Frame* at = &frame; at != nullptr; at = at->parent)
    path.push_back(at);
  while (!path.empty()) {
    const Source source = SourceOf(*path.back(), definition.name);
    path.pop_back();
    if (source.definition == &definition) break;
    const bool leads_here =
        !path.empty() && source.definition == nullptr &&
        (source.fork == nullptr || source.fork == path.back()->fork);
    if (leads_here) continue;
    first = source.definition;
    return ValueOf(source, definition.name);
  }
  return std::nullopt;
}

void PatternNames::CheckSharedNames(const Frame& frame,
                                    std::set<std::string> bound) {
  std::set<std::string> names;
  if (!frame.forks.empty()) CollectDefined(frame, names);
  for (const std::string& name : names) {
    if (bound.contains(name)) continue;
    const auto forks = llvm::count_if(frame.forks, [&](const Fork* fork) {
      return ForkMayBind(*fork, name);
    });
    if (frame.definitions.contains(name))
      bound.insert(name);
    else if (forks > 1 && !Binds(frame, name))
      ReportPartial(frame, name);
  }
  for (const Fork* fork : frame.forks) {
    for (const Frame* inner : fork->alternatives)
      CheckSharedNames(*inner, bound);
  }
}

}  // namespace graft::tblgen
