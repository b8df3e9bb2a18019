// Between a file and a graph, each FlatBuffer table is a dictionary attribute
// with the schema's field names: a record. What a graph has no other place for
// stays in that form on its ops, so it can come back as any text at all, and
// these accessors take an attribute of the wrong kind for an absent one.
#ifndef GRAFT_ENGINE_TFLITE_RECORD_H_
#define GRAFT_ENGINE_TFLITE_RECORD_H_

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "absl/container/inlined_vector.h"
#include "graft/runtime/ir/attr.h"
#include "graft/runtime/ir/ints.h"

namespace graft::tflite {

Attr Get(Attr record, std::string_view name);
int64_t GetInt(Attr record, std::string_view name, int64_t absent = 0);
std::string_view GetString(Attr record, std::string_view name);
Span<Attr> GetList(Attr record, std::string_view name);
Ints GetInts(Attr record, std::string_view name);

Attr Integer(Context& context, int64_t value);
int64_t IntOr(Attr number, int64_t absent);
std::string_view StringOf(Attr text);
Span<Attr> ElementsOf(Attr array);
// Of `array<i32: 1, 2>` or `[1, 2]`.
Ints IntsOf(Attr vector);
Attr Int32Vector(Context& context, Span<int64_t> values);

template <class T>
std::string_view RawBytes(const std::vector<T>& values) {
  return {reinterpret_cast<const char*>(values.data()),
          values.size() * sizeof(T)};
}

// Raw bytes are a string or a dense constant of any type.
bool IsBytes(Attr attr);
int64_t SizeInBytes(Attr bytes);
// The bytes, with a splat written out in `scratch`. For what is read, not for
// weights: a splat of more than this gives nothing.
inline constexpr int64_t kMaxSpelledSplatBytes = 1 << 26;
std::string_view Contents(Attr bytes, std::string& scratch);
// The bytes that are in memory: those of one element, for a splat.
std::string_view StoredBytes(Attr bytes);
bool SameBytes(Attr a, Attr b);
// As Dense::Refer.
Attr ReferToBytes(Context& context, std::string_view bytes);

// A record that is being made or taken apart. Names must outlive it.
class Record {
 public:
  explicit Record(Context& context, Attr record = {}) : context_(context) {
    Merge(record);
  }

  bool empty() const { return entries_.empty(); }
  Attr Get(std::string_view name) const;
  int64_t GetInt(std::string_view name, int64_t absent = 0) const;
  std::string_view GetString(std::string_view name) const;
  // Removes the entry, and returns its value or null.
  Attr Take(std::string_view name);
  // A null value removes the entry.
  Record& Set(std::string_view name, Attr value);
  Record& SetInt(std::string_view name, int64_t value);
  Record& SetString(std::string_view name, std::string_view value);
  Record& SetInts(std::string_view name, Span<int64_t> values);
  Record& SetList(std::string_view name, Span<Attr> elements);
  // Sets every entry of `record`.
  Record& Merge(Attr record);

  Attr ToAttr() const;
  Attr ToAttrOrNull() const { return empty() ? Attr() : ToAttr(); }

 private:
  struct Entry {
    std::string_view name;
    Attr value;
    Attr interned_name = {};  // If it is at hand.
  };

  Context& context_;
  absl::InlinedVector<Entry, 8> entries_;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_RECORD_H_
