// The C++ of patterns/base/functions/values.td that looks at a value's users.
#ifndef GRAFT_RUNTIME_FUNCTIONS_USERS_H_
#define GRAFT_RUNTIME_FUNCTIONS_USERS_H_

#include "graft/runtime/ir/builder.h"

namespace graft {

bool UsesAreAlike(Value value);
Values ReadersOf(Builder& builder, Value value);
int64_t NumPartsTaken(Value whole, Type part);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FUNCTIONS_USERS_H_
