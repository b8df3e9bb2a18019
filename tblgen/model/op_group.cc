#include "graft/tblgen/model/op_group.h"

#include "graft/tblgen/records/text.h"

namespace graft::tblgen {

std::string Parameter::IndexIn(const std::string& op) const {
  return lookup != nullptr ? Cat(lookup->name, "(rw, ", op, ")") : Cat(index);
}

std::string Parameter::AccessIn(const std::string& op,
                                const std::string& offset) const {
  const std::string at = IndexIn(op) + offset;
  if (kind == OpPart::kAttr) return Cat(op, ".attr(", at, ")");
  if (kind == OpPart::kRegion) return Cat("&", op, ".region(", at, ")");
  if (is_plain) return Cat(op, ".operand(", at, ")");
  const std::string group = Cat(op, ".operand_group(", at, ")");
  if (arity == Arity::kOptional) return Cat("Only(", group, ")");
  return arity == Arity::kOne ? group + "[0]" : group;
}

}  // namespace graft::tblgen
