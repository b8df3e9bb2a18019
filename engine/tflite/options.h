// Converts between the options in an Operator record and the attributes of the
// op that stands for its builtin. What no attribute holds stays in the record.

#ifndef GRAFT_ENGINE_TFLITE_OPTIONS_H_
#define GRAFT_ENGINE_TFLITE_OPTIONS_H_

#include "absl/status/status.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/engine/tflite/memo.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/op.h"

namespace graft::tflite {

// That of a defined or a sealed op, or null.
const Builtin* BuiltinOf(const Encoding& encoding, Op op);

// Moves options out of `record` to the attributes of `op`, whose results have
// their types. False if the op cannot stand for them, and then `record` is of
// no more use.
bool ReadOptions(const Encoding& encoding, const Builtin& builtin,
                 Record& record, Op op);
// The reverse.
absl::Status WriteOptions(const Encoding& encoding, const Builtin& builtin,
                          Op op, Record& record);
// Adds all that those two read of the op's operands and results.
void AddTypesThatOptionsTell(Op op, MemoKey& key);

// The option that can stand in place of an operand, or null.
const Field* FindOperandOption(const Encoding& encoding,
                               const Builtin& builtin);

// The number of operands, less the omitted ones at the end.
int CountUpToLastPresent(Values operands);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_OPTIONS_H_
