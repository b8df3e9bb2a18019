// Questions about an Encoding: which layout, builtin or enumerator has a name,
// and whether a record fits its layout.
#ifndef GRAFT_ENGINE_TFLITE_SCHEMA_H_
#define GRAFT_ENGINE_TFLITE_SCHEMA_H_

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "absl/status/status.h"
#include "absl/status/statusor.h"
#include "absl/strings/str_cat.h"
#include "graft/engine/tflite/encoding.h"
#include "graft/runtime/ir/attr.h"

namespace graft::tflite {

inline constexpr std::string_view kFileIdentifier = "TFL3";
inline constexpr int kSchemaVersion = 3;

// What is wrong with a model. Callers add the file or the op.
template <class... Parts>
absl::Status Fault(const Parts&... parts) {
  const auto piece = []<class Part>(const Part& part) -> decltype(auto) {
    // Abseil can be built with a string_view of its own.
    if constexpr (std::is_same_v<Part, std::string_view>) {
      return std::string(part);
    } else {
      return (part);
    }
  };
  return absl::InvalidArgumentError(absl::StrCat(piece(parts)...));
}
// `status`, with a place in the model put before its message.
template <class... Parts>
absl::Status Within(const absl::Status& status, const Parts&... place) {
  return status.ok() ? status : Fault(place..., ": ", status.message());
}

// A name from a file, made fit for one line of a message.
std::string Printable(std::string_view name);

// `name` is a table of the format.
const Layout& LayoutOf(const Encoding& encoding, std::string_view name);

// These give null if there is none.
const Field* FindField(const Encoding& encoding, const Layout& layout,
                       std::string_view name);
const Builtin* FindBuiltin(const Encoding& encoding, int64_t code);
const Builtin* FindBuiltin(const Encoding& encoding, std::string_view name);
const Builtin* FindBuiltinOfOp(const Encoding& encoding, std::string_view op);
// The layout of the member that the union's type field names as `member`.
const Layout* FindMember(const Encoding& encoding, const Field& field,
                         Attr member);

// The attribute for a scalar field's bits. An enumerator goes by its name.
Attr ScalarToAttr(Context& context, const Encoding& encoding,
                  const Field& field, int64_t bits);
// The reverse. Nothing if the attribute does not fit the field.
std::optional<int64_t> AttrToScalar(const Encoding& encoding,
                                    const Field& field, Attr attr);
// A vector field's elements as they are stored.
std::optional<std::string> AttrToVector(const Encoding& encoding,
                                        const Field& field, Attr attr);
// Whether leaving the field out says the same as `value`, which may be null.
bool IsDefault(const Encoding& encoding, const Field& field, Attr value);

// The builtin code in an OperatorCode record.
int64_t BuiltinCode(Attr operator_code);

// Gives what is to stand in place of an index, or of what replaced one.
using IndexMap = std::function<absl::StatusOr<Attr>(Attr)>;
// `record` with every index of that role, at any depth, passed through `map`.
// Entries that the layout lacks are left alone.
absl::StatusOr<Attr> MapIndices(Context& context, const Encoding& encoding,
                                const Layout& layout, Attr record,
                                Field::Role role, const IndexMap& map);

// Names the first entry that the layout has no place for.
absl::Status CheckRecord(const Encoding& encoding, const Layout& layout,
                         Attr record);

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_SCHEMA_H_
