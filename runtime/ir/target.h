// What a runtime takes, as the constant tables that `graft-tblgen -gen-ops`
// makes of a Target. patterns/base/target.td documents their fields.
#ifndef GRAFT_RUNTIME_IR_TARGET_H_
#define GRAFT_RUNTIME_IR_TARGET_H_

#include <cstdint>

#include "graft/runtime/ir/op_def.h"

namespace graft {

struct Limit {
  // From the mildest to the gravest.
  enum Kind : uint8_t { kLeaves, kRefuses, kBreaks, kMiscomputes };

  Kind kind;
  bool (*applies)(Builder&, Op);
  const char* reason;
  // The condition as it is written, and where. Empty for an op that is lacked.
  const char* source;
};

struct Target {
  struct OpLimits {
    const char* op;
    // Of the definition whose arguments the limits read. A user's may differ.
    uint32_t signature;
    Span<Limit> limits;
  };

  const char* name;
  const char* summary;
  bool always;
  bool defines_ops;
  bool takes_setting;
  bool is_accelerator;
  // The runtime has no op but those of `ops`.
  bool lists_all_ops;
  // It was compiled with a user's own rules, and not with a library of ops.
  bool is_users;
  Span<const char*> dialects;
  Span<OpLimits> ops;  // Sorted by name.
  Span<Limit> limits_of_any_op;
};

}  // namespace graft

#endif  // GRAFT_RUNTIME_IR_TARGET_H_
