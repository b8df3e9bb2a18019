// `small-jobs FILE` prints two times in microseconds, each the least of many:
// to make a context and a driver and to rewrite the graph, and to parse it.
#include <algorithm>
#include <chrono>
#include <cstdio>

#include "graft/engine/driver/driver.h"
#include "graft/engine/text/parser.h"
#include "graft/patterns/tfl/rules.h"

int main(int argc, char** argv) {
  using Clock = std::chrono::steady_clock;
  using Microseconds = std::chrono::duration<double, std::micro>;
  constexpr int kRuns = 2000;
  if (argc != 2) return 2;
  const auto source = graft::Source::Open(argv[1]).value();
  Microseconds rewriting = Microseconds::max();
  Microseconds parsing = Microseconds::max();
  for (int run = 0; run < kRuns; ++run) {
    const Clock::time_point start = Clock::now();
    graft::Context context;
    auto driver =
        graft::Driver::Create(context, {{{&graft::tfl::optimize::kRules}}});
    const Clock::time_point ready = Clock::now();
    const auto graph = graft::ParseText(context, source).value();
    const Clock::duration parse = Clock::now() - ready;
    if (!driver->Run(*graph).ok()) return 1;
    rewriting = std::min<Microseconds>(rewriting, Clock::now() - start - parse);
    parsing = std::min<Microseconds>(parsing, parse);
  }
  std::printf("%.1f %.1f\n", rewriting.count(), parsing.count());
}
