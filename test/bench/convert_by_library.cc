// `convert-by-library IN -o OUT --stats-json=FILE` does the work of
// `graft-opt --tfl-convert` through the library's own calls.
#include <cstring>
#include <fstream>
#include <iostream>
#include <memory>

#include "graft/engine/driver/driver.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/text/printer.h"
#include "graft/engine/tools/statistics.h"
#include "graft/engine/tools/tflite_conversion.h"

namespace graft {
namespace {

absl::Status Convert(const char* input, const char* output, const char* json) {
  Context context;
  Driver driver = Driver::Create(context, TfliteConversion()).value();
  Statistics statistics;
  std::unique_ptr<Graph> graph;
  {
    const Stopwatch stopwatch(statistics.parse_ms);
    graph = ParseText(context, Source::Open(input).value()).value();
  }
  absl::Status status;
  {
    const Stopwatch stopwatch(statistics.rewrite_ms);
    status.Update(driver.Run(*graph));
  }
  {
    const Stopwatch stopwatch(statistics.print_ms);
    const std::unique_ptr<OutputFile> out = OutputFile::Open(output).value();
    PrintText(*graph, *out);
    status.Update(out->Commit());
  }
  std::ofstream(json) << statistics.ToJson();
  return status;
}

}  // namespace
}  // namespace graft

int main(int argc, char** argv) {
  if (argc != 5) return 2;
  const absl::Status status =
      graft::Convert(argv[1], argv[3], std::strchr(argv[4], '=') + 1);
  if (!status.ok()) std::cerr << status.message() << '\n';
  return status.ok() ? 0 : 1;
}
