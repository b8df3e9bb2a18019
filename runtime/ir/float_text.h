// Floats as MLIR writes them, so that they read back bit for bit.
#ifndef GRAFT_RUNTIME_IR_FLOAT_TEXT_H_
#define GRAFT_RUNTIME_IR_FLOAT_TEXT_H_

#include <cstdint>
#include <string>

#include "graft/runtime/ir/type.h"

namespace graft {

// "5.000000e-01" if six digits are enough, else "0.707106769". What is not
// finite is written as its bits: "0x7FC00000".
std::string FloatText(TypeKind kind, uint64_t bits);

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_FLOAT_TEXT_H_
