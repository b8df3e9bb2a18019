#include "graft/engine/tools/check_main.h"
#include "graft/engine/tools/tflite_tool.h"

int main(int argc, char** argv) {
  return graft::CheckMain(argc, argv, graft::TfliteTool("graft-check"));
}
