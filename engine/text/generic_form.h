// The start and the end of an op's generic form, for the printer of graphs and
// for that of single ops.

#ifndef GRAFT_ENGINE_TEXT_GENERIC_FORM_H_
#define GRAFT_ENGINE_TEXT_GENERIC_FORM_H_

#include <cstdint>

#include "graft/engine/io/sink.h"
#include "graft/runtime/ir/op.h"

namespace graft::text {

// `%number = `, or `%number:count = `.
void WriteResults(int64_t number, int count, Sink& out);
// With commas between them.
void WriteTypes(Values values, Sink& out);
// ` : (operand types) -> result types`
void WriteSignature(Op op, Sink& out);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_GENERIC_FORM_H_
