// The kernel of signal.delay.
#ifndef SIGNAL_DELAY_H_
#define SIGNAL_DELAY_H_

#include <cstdint>

#include "graft/runtime/ir/builder.h"

namespace signals {

graft::Dense Delay(graft::Builder& builder, graft::Dense x, int64_t samples);

}  // namespace signals

#endif  // SIGNAL_DELAY_H_
