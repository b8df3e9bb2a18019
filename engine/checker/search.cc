#include "graft/engine/checker/search.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "graft/engine/checker/generate/steering.h"

namespace graft::checker {

std::string Obstacles::Worst() const {
  const auto worst =
      std::ranges::max_element(counts_, {}, [](const auto& entry) {
        return std::pair(entry.first.first, entry.second);
      });
  return worst != counts_.end() ? worst->first.second
                                : "the same graphs came up again and again";
}

// Of the orders of its `either`s, that with the fewest unmet guards.
std::optional<Search::Assessment> Search::Assess(Sample sample) {
  std::optional<Assessment> best;
  {
    Rewriter rewriter(*sample.trial.graph, host_);
    const Interpreter interpreter(rewriter, subject_.model);
    const std::vector<Guard>& guards = subject_.model.guards;
    interpreter.ForEachCandidate(sample.trial.root, [&](Candidate& candidate) {
      std::vector<int> unmet;
      for (int i = 0; i < std::ssize(guards); ++i) {
        if (subject_.Waives(i)) continue;
        const bool holds =
            Holds(interpreter.Evaluate(guards[i].condition, candidate.bindings)
                      .As<Truth>());
        if (holds == (i == subject_.dropped_guard)) unmet.push_back(i);
      }
      if (!best || unmet.size() < best->unmet.size())
        best = {{}, std::move(candidate.bindings), std::move(unmet)};
      return best->unmet.empty();
    });
  }
  if (best) best->sample = std::move(sample);
  return best;
}

void Search::Steer(Assessment& from, Recipe& recipe) {
  Rewriter rewriter(*from.sample.trial.graph, host_);
  Steering steering(random_, subject_.model, rewriter, from.sample,
                    from.bindings, recipe);
  const Coin waits(random_);
  const int surely = random_.Pick(from.unmet);
  for (const int guard : from.unmet) {
    if (guard != surely && waits.Toss() && random_.Evenly()) continue;
    steering.Steer(subject_.model.guards[guard].condition,
                   guard != subject_.dropped_guard);
  }
}

// The op has already tried other values for its own arguments.
void Search::RedrawBehindFailure(Recipe& recipe) {
  for (const int node : recipe.plan->NodesBehind(generator_.failed_node())) {
    if (random_.Evenly()) recipe.choices[node].Redraw(random_, kShapeAspect);
    if (random_.Rarely()) recipe.choices[node].Redraw(random_, kContentsAspect);
    if (random_.Rarely()) recipe.choices[node].Redraw(random_, kElementAspect);
  }
  if (random_.Rarely()) recipe.RedrawStyle(random_, kElementAspect);
  if (random_.Evenly())
    recipe.RedrawStyle(
        random_, random_.Pick({kShapeAspect, kContentsAspect, kRoleAspect}));
}

std::optional<Sample> Search::Reach(Recipe& recipe, int steps) {
  // It climbs from the best graph so far, and now and then from a worse one.
  std::optional<Assessment> best;
  std::optional<Recipe> best_recipe;
  for (int step = 0; step < steps; ++step) {
    std::optional<Sample> sample = generator_.Generate(random_, recipe);
    const bool built = sample.has_value();
    std::optional<Assessment> next =
        built ? Assess(*std::move(sample)) : std::nullopt;
    if (next && next->unmet.empty()) return std::move(next->sample);
    if (next && (!best || next->unmet.size() <= best->unmet.size() ||
                 random_.Rarely())) {
      best = std::move(next);
      best_recipe = recipe;
    }
    if (best) {
      recipe = *best_recipe;
      Steer(*best, recipe);
    } else if (built) {
      recipe.Vary(random_);
    } else {
      RedrawBehindFailure(recipe);
    }
  }
  if (best) {
    for (const int guard : best->unmet) {
      obstacles_.Add(
          Obstacles::kGuards,
          (guard == subject_.dropped_guard
               ? "it held whenever the other guards did"
               : "this guard stood in the way: " +
                     std::string(subject_.model.guards[guard].text)));
    }
  } else if (generator_.failed_node() != Plan::kNoNode) {
    const std::string name =
        "'" +
        std::string(recipe.plan->nodes[generator_.failed_node()].op->name) +
        "': ";
    const std::string& why = generator_.failure();
    obstacles_.Add(Obstacles::kBuilding,
                   "no graph could be built: " +
                       (why.starts_with(name) ? why : name + why));
  }
  return std::nullopt;
}

}  // namespace graft::checker
