// The inputs and outputs of a model, with all that names them.

#ifndef GRAFT_ENGINE_PASSES_ENDS_H_
#define GRAFT_ENGINE_PASSES_ENDS_H_

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "absl/functional/function_ref.h"
#include "graft/engine/tflite/ports.h"

namespace graft {

// An argument or a result of a public function.
struct End {
  // Whether that is its tensor's name, or its name in a signature.
  bool IsCalled(std::string_view name) const;
  // What `tflite.tensor` holds, or null.
  Attr remainder() const;
  void set_remainder(Attr remainder);
  // The number that its tensor had in its file, which no edit changes.
  std::optional<int64_t> file_index() const;

  Value value;
  std::string label = {};              // Its tensor's name.
  std::vector<std::string> keys = {};  // Its names in the signatures.
  Attr attrs = {};
};

std::vector<End> EndsOf(Op function, const tflite::Side& side);
// Gives the function's ends these attributes and labels. If it is exported, its
// signature gets their first keys, which it lists in the order of `listed`.
void DescribeEnds(Op function, const tflite::Side& side, Span<End> ends,
                  Span<std::string> listed);
// The keys of an exported function, in the order in which a file lists them.
std::vector<std::string> ListedKeys(Op function, const tflite::Side& side);

// Signatures that do not name each end once stay in the model's record. This
// gives those of a function, and lets `edit` change the entries of one side.
std::vector<Attr> RecordedSignatures(Op function);
void EditRecordedSignatures(Op function, const tflite::Side& side,
                            absl::FunctionRef<void(std::vector<Attr>&)> edit);

// "the model has no input 'x'", with the known names that are nearest to it.
absl::Status UnknownName(std::string_view noun, std::string_view name,
                         std::vector<std::string> known);
// The labels and keys. An end without any goes by its number.
std::vector<std::string> NamesOfEnds(Span<End> ends);

}  // namespace graft

#endif  // GRAFT_ENGINE_PASSES_ENDS_H_
