// The C++ of patterns/base/functions/values.td that looks at a value's users.
#ifndef GRAFT_RUNTIME_FUNCTIONS_USERS_H_
#define GRAFT_RUNTIME_FUNCTIONS_USERS_H_

#include "graft/runtime/ir/op.h"

namespace graft {

bool UsesAreAlike(Value value);
int64_t NumPartsTaken(Value whole, Type part);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_USERS_H_
