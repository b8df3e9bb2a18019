// The directives of patterns/base/directives.td.
#ifndef GRAFT_RUNTIME_FORMS_COMMON_DIRECTIVES_H_
#define GRAFT_RUNTIME_FORMS_COMMON_DIRECTIVES_H_

#include "graft/runtime/forms/directive.h"

namespace graft {

void ReadBinaryForm(FormReader& in, FormOperands& operands,
                    FormTypes& operand_types, FormTypes& result_types);
void ReadDynamicIndexList(FormReader& in, FormOperands& values, Attr& numbers);

}  // namespace graft

#endif  // GRAFT_RUNTIME_FORMS_COMMON_DIRECTIVES_H_
