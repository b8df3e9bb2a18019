// Converts between a Tensor record and a type. What the type cannot hold is the
// tensor's remainder: a record with just the fields that differ from what the
// type implies.
#ifndef GRAFT_ENGINE_TFLITE_TENSOR_TYPE_H_
#define GRAFT_ENGINE_TFLITE_TENSOR_TYPE_H_

#include <string_view>

#include "absl/status/statusor.h"
#include "graft/engine/tflite/record.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {

// The schema's name for the tensor's element type, such as "INT8".
std::string_view ElementName(Attr tensor);
std::string_view ElementName(Type type);

// A tensor with no sizes is a scalar if it says `has_rank` or `has_data`. Old
// files never say the first, so it is safer to take the rest as unranked.
absl::StatusOr<Type> TypeOfTensor(Context& context, Attr tensor, bool has_data);

// Whether the type tells rules all that they must know of the tensor's values.
bool IsFaithful(Type type, Attr tensor);

// The sizes that a file has for the type. A `?` is 1, unless `stored` has the
// sizes.
Ints StoredShape(Type type, const Ints& stored = {});

// Takes out of a Tensor record what its type implies.
void LeaveRemainder(Type type, Record& tensor);
// The reverse. Sizes and scales in the remainder count only while they agree
// with the type, which may have changed since.
absl::Status DescribeType(Type type, Record& tensor, const Ints& stored = {});

// The bytes that a file needs for a type's elements. Those narrower than
// a byte are packed. It is 0 where that is not known, as for strings.
int64_t PackedSize(Type type);
// Refuses data that are too short for the type.
absl::Status CheckDataSize(Type type, Attr data);
// The elements of `dense`, as a file stores those of `type`.
Attr PackElements(Dense dense, Type type);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_TENSOR_TYPE_H_
