// Writes an attribute by the assemblyFormat of its AttrDef.
#ifndef GRAFT_ENGINE_TEXT_DIALECT_ATTR_PRINTER_H_
#define GRAFT_ENGINE_TEXT_DIALECT_ATTR_PRINTER_H_

#include <string>

#include "graft/runtime/ir/attr.h"

namespace graft::text {

// Such as `#my.window<size = 3>` or `#my<mode FAST>`.
std::string DialectAttrText(Attr attr);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_DIALECT_ATTR_PRINTER_H_
