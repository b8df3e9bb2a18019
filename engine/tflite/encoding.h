// How a .tflite file is laid out, and which op stands for each builtin, as the
// constant tables that `graft-tblgen -gen-tflite` emits. The records behind
// them are documented in patterns/tfl/encoding/. Entries refer to each other by
// number, so that the tables need no relocation when a program starts.
#ifndef GRAFT_ENGINE_TFLITE_ENCODING_H_
#define GRAFT_ENGINE_TFLITE_ENCODING_H_

#include <cstdint>
#include <string_view>

#include "graft/runtime/ir/span.h"
#include "graft/runtime/ir/type.h"

namespace graft::tflite {

// A run of entries in one of an Encoding's arrays.
template <class T>
struct Run {
  uint16_t first;
  uint16_t size;
};
using Text = Run<char>;

inline constexpr int16_t kNoEntry = -1;

struct EnumCase {
  Text name;
  int16_t layout;  // Of a member of a union.
};

// One slot of a table.
struct Field {
  enum class Form : uint8_t {
    kScalar,
    kVector,
    kString,
    kBytes,
    kTable,
    kTables,
    kUnion,  // The slot before it holds the member's number.
    // Where the table's bytes are, if they lie outside the FlatBuffer.
    kFarOffset,
    kFarSize,
  };
  enum class Role : uint8_t {
    kPlain,
    kSubgraph,    // An index, which a graph holds as a function's name.
    kTensor,      // An index into the tensors of a subgraph.
    kResultType,  // That of the result `argument`.
    kBiasType,    // That of the last operand, if the kernel must be told.
    kOperand,     // It can replace the operand `argument`.
  };

  Text name;
  Form form;
  TypeKind scalar;
  Role role;
  uint8_t argument;
  int16_t default_value;
  int16_t layout;
  Run<EnumCase> cases;
};

struct Layout {
  Text name;
  Run<Field> fields;
};

// One test of an operator, for a Version.
struct Condition {
  enum class Test : uint8_t {
    kTypeIn,  // `argument` has a bit for each tensor type.
    kRankAbove,
    kIsPresent,
    kIsQuantized,
    kIsPerAxis,
    kHasOption,  // The slot `argument` does not hold its default.
    kBroadcastsAboveRank,
    kIsGrouped,
    kScalesUp,
  };

  Test test;
  bool negated;
  bool of_output;
  uint8_t tensor;
  uint32_t argument;
};

// A builtin needs at least this version if all the conditions hold.
struct Version {
  uint8_t number;
  Text runtime;  // The first release that has it.
  Run<Condition> conditions;
};

struct Builtin {
  int16_t code;
  Text name;
  Text op;          // Empty if none stands for it.
  int16_t options;  // A layout, or kNoEntry.
  Run<Version> versions;
  bool drops_omitted_inputs;
};

struct Encoding {
  std::string_view operator[](Text run) const {
    return {text + run.first, run.size};
  }
  Span<EnumCase> operator[](Run<EnumCase> run) const {
    return cases.subspan(run.first, run.size);
  }
  Span<Field> operator[](Run<Field> run) const {
    return fields.subspan(run.first, run.size);
  }
  Span<Condition> operator[](Run<Condition> run) const {
    return conditions.subspan(run.first, run.size);
  }
  Span<Version> operator[](Run<Version> run) const {
    return versions.subspan(run.first, run.size);
  }

  const char* text;
  Span<EnumCase> cases;
  Span<Field> fields;
  Span<Layout> layouts;  // Sorted by name.
  Span<Condition> conditions;
  Span<Version> versions;
  Span<Builtin> builtins;         // Sorted by code.
  Span<uint16_t> builtins_by_op;  // Their places, sorted by `op`.
  Run<EnumCase> tensor_types;

  // The ops that stand for what is not an operator.
  Text constant_op;
  Text quantized_constant_op;
  Text omitted_input_op;
  // The operators that the reader and the writer single out.
  Text custom_op;
  Text reshape_op;
  // The attribute in which an op repeats the type of its result.
  Text result_type_attr;
  // A custom op's attributes, and the text around the hex digits of the second.
  Text custom_code_attr;
  Text custom_options_attr;
  Text bytes_prefix;
  Text bytes_suffix;
};

}  // namespace graft::tflite

#endif  // GRAFT_ENGINE_TFLITE_ENCODING_H_
