// A step of the build: `graft-hash-interface RUNTIME_FOLDER OUTPUT` writes the
// hash of the interface that the loader is built for, as a string literal.

#include <fstream>

#include "graft/engine/loader/fingerprint.h"

int main(int argc, char** argv) {
  if (argc != 3) return 1;
  std::ofstream output(argv[2]);
  output << '"' << graft::HashInterface(argv[1]) << "\"\n";
  return output.flush() ? 0 : 1;
}
