// What is compiled into the library of tfl ops: the ops, and their runtimes.
// Rules include only tfl/ops.td, and so need not parse the targets.
#ifndef GRAFT_TFL_LIBRARY_TD
#define GRAFT_TFL_LIBRARY_TD

include "tfl/ops.td"
include "tfl/targets/builtin.td"
include "tfl/targets/xnnpack.td"
include "tfl/targets/xnnpack_ops.td"
include "tfl/targets/gpu.td"
include "tfl/targets/micro.td"
include "tfl/targets/release.td"

#endif // GRAFT_TFL_LIBRARY_TD
