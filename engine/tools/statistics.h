// What --stats and --stats-json say about a run.

#ifndef GRAFT_ENGINE_TOOLS_STATISTICS_H_
#define GRAFT_ENGINE_TOOLS_STATISTICS_H_

#include <cstdint>
#include <map>
#include <string>

#include "graft/engine/driver/census.h"
#include "graft/engine/driver/driver.h"

namespace graft {

struct Statistics {
  // Of all the graphs of a file, before or after the rules.
  struct Size {
    // `in_detail` takes a walk over the graph.
    void Add(const Graph& graph, bool in_detail);

    int64_t ops = 0;
    std::map<std::string, int64_t> ops_by_kind;
    GraphCost cost;
  };

  std::string ToText() const;
  std::string ToJson() const;

  // CPU time.
  double parse_ms = 0;
  double rewrite_ms = 0;
  double print_ms = 0;
  Size before;
  Size after;
  Report report;
};

// Adds to `total_ms` the CPU time that the process takes during its life.
class Stopwatch {
 public:
  explicit Stopwatch(double& total_ms) : total_ms_(total_ms), start_(Now()) {}
  Stopwatch(const Stopwatch&) = delete;
  Stopwatch& operator=(const Stopwatch&) = delete;
  ~Stopwatch() { total_ms_ += Now() - start_; }

 private:
  static double Now();

  double& total_ms_;
  const double start_;
};

}  // namespace graft

#endif  // GRAFT_ENGINE_TOOLS_STATISTICS_H_
