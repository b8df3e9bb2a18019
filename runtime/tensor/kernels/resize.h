// Kernels that give NHWC images another height and width.
#ifndef GRAFT_RUNTIME_TENSOR_KERNELS_RESIZE_H_
#define GRAFT_RUNTIME_TENSOR_KERNELS_RESIZE_H_

#include "graft/runtime/ir/builder.h"

namespace graft::kernels {

// Where the pixels of the result lie among those of the input.
struct Sampling {
  bool align_corners;
  bool half_pixel_centers;
};

Dense ResizeNearest(Builder& builder, Dense images, const Ints& size,
                    Sampling sampling);
// Integer images give f32.
Dense ResizeBilinear(Builder& builder, Dense images, const Ints& size,
                     Sampling sampling);

}  // namespace graft::kernels

#endif  // GRAFT_RUNTIME_TENSOR_KERNELS_RESIZE_H_
