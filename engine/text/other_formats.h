// Recognizes the files that people mistake for MLIR text.

#ifndef GRAFT_ENGINE_TEXT_OTHER_FORMATS_H_
#define GRAFT_ENGINE_TEXT_OTHER_FORMATS_H_

#include <string_view>

namespace graft::text {

inline constexpr char kExecutorAdvice[] =
    "this is the tf_executor dialect, which has no plain ops yet; lower it in "
    "Python:\n"
    "  text = tf.mlir.experimental.run_pass_pipeline(text, "
    "\"tf-standard-pipeline\")";

// For a file that did not parse: what it is instead, and how to get text from
// it. Null if it may well be text.
const char* DescribeOtherFormat(std::string_view bytes);

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_OTHER_FORMATS_H_
