// The C++ of weights_f16.td.

#ifndef GRAFT_PATTERNS_TFL_DEPLOY_WEIGHTS_READERS_H_
#define GRAFT_PATTERNS_TFL_DEPLOY_WEIGHTS_READERS_H_

#include "graft/runtime/ir/op.h"

namespace graft::tfl {

inline bool IsHalvedAlone(Value constant) {
  for (const Use* use : constant.uses()) {
    const std::string_view name = use->user.name();
    if (!name.starts_with("tfl")) return false;
    for (const char* other :
         {"tfl.conv_2d", "tfl.depthwise_conv_2d", "tfl.fully_connected",
          "tfl.custom", "tflite.CUSTOM", "tfl.quantize", "tfl.fake_quant"}) {
      if (name == other) return false;
    }
  }
  return true;
}

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_DEPLOY_WEIGHTS_READERS_H_
