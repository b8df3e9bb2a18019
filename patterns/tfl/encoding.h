// The table that ReadTflite and WriteTflite need, generated from encoding.td.

#ifndef GRAFT_PATTERNS_TFL_ENCODING_H_
#define GRAFT_PATTERNS_TFL_ENCODING_H_

#include "graft/engine/tflite/encoding.h"

namespace graft::tfl {

extern const tflite::Encoding kEncoding;

}  // namespace graft::tfl

#endif  // GRAFT_PATTERNS_TFL_ENCODING_H_
