#include "graft/engine/tools/opt_main.h"
#include "graft/engine/tools/tflite_tool.h"

int main(int argc, char** argv) {
  return graft::OptMain(argc, argv, graft::TfliteTool("graft-opt"));
}
