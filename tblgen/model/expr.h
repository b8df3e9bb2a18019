// Typed expressions, with their conversions spelled out and their Defines
// expanded. They never change, so one may be a part of several.

#ifndef GRAFT_TBLGEN_MODEL_EXPR_H_
#define GRAFT_TBLGEN_MODEL_EXPR_H_

#include <cstdint>
#include <string>
#include <vector>

#include "graft/tblgen/model/snippet.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace graft::tblgen {

struct Expr;
struct OpSpec;
struct Parameter;

enum class Type : uint8_t {
  // clang-format off
  kBool, kInt, kFloat, kInts, kStr, kType, kValue, kValues, kAttr, kTensor,
  kRegion, kOp,
  // clang-format on
  kNative,  // What a NativeCodeCall gives. Only the C++ compiler knows.
};

// "Ints"
StringRef NameOf(Type type);
// "a list of integers"
StringRef Describe(Type type);
// The type that a record such as IntsT stands for.
std::optional<Type> TypeOfRecord(const Record* record);

struct Variable {
  std::string name;
  Type type;
};

// One alternative of a `oneOf`, whose variable holds the number of the one that
// was taken. Without a variable, it stands for what is outside them all.
struct Alternative {
  friend bool operator==(Alternative a, Alternative b) = default;

  const Variable* choice = nullptr;
  int number = 0;
};

// Why a rule has a guard. graft::Purpose says what each means.
enum class Purpose : uint8_t {
  kNeeded,
  kProfitable,
  kSupported,
  kTerminating,
  kLet,
};

// An Fn, a CPred, or other C++ that is compiled into a function of its own.
struct Function {
  enum class Origin : uint8_t {
    kFn,
    // C++ of one rule, which gives a bool and is false for unknown arguments.
    kPredicate,
    // A NativeCodeCall of a source pattern. Its `outputs` follow its parameters
    // in the snippet. It gives the one numbered `output`, or if that is -1 a
    // bool.
    kMatcher,
  };

  std::string name;
  Origin origin = Origin::kFn;
  Type result;
  std::vector<Variable> params = {};
  Snippet snippet = {};
  std::string header = {};
  bool sees_unknown = false;
  // Its `$_self` can be an attribute that is absent.
  bool sees_absent_self = false;
  bool sees_users = false;
  bool builds = false;
  int reach = 0;
  std::vector<Type> outputs = {};
  int output = -1;
  const Record* record = nullptr;
};

// What it takes to build an op.
struct OpRecipe {
  // The C++ that is the whole of its returnType, and may give several types.
  const Expr* NativeTypes() const;

  bool IsLike() const { return model != nullptr && twins.empty(); }

  // A Value or Values for each that is declared; null for an absent one.
  std::vector<const Expr*> operands;
  // Null for an absent one.
  std::vector<const Expr*> attrs;
  std::vector<const Expr*> regions;
  std::vector<const Expr*> result_types;
  // Values and ops, and a name, to fuse into its location.
  std::vector<const Expr*> locations;
  std::string location_name;

  // The Op on whose kind that of the new one depends, or null.
  const Expr* model = nullptr;
  // For each kind of that op, the kind to build. If there are none, the op is
  // `like` it, and `changes` take the place of the arguments above.
  std::vector<std::pair<const OpSpec*, const OpSpec*>> twins;
  std::vector<std::pair<const Parameter*, const Expr*>> changes;
  const Expr* all_operands = nullptr;
};

struct Expr {
  enum Kind : uint8_t {
    kVariable,
    kLiteral,
    kCall,
    // The forms of patterns/base/expr.td. The last three bind `variable`.
    // clang-format off
    kAll, kAny, kNot, kIf, kList, kEvery, kMap, kFilter,
    // clang-format on
    // Whether its argument is true: a call that printers can see through.
    kSurely,
    // Its argument, under another `text`, `reason` or `purpose`.
    kAlias,
    // Its argument, computed once for each match that takes `within`.
    kLet,
    // One of its arguments, by the alternative that `variable` says was taken.
    kChoose,
    // These three occur only in the result of a rule, and kBuild in a kLet.
    kBuild,
    kNative,
    kFromNative,
  };

  // What it computes, without aliases.
  const Expr& Unwrapped() const {
    return kind == kAlias ? args[0]->Unwrapped() : *this;
  }

  bool IsBuild() const {
    return kind == kBuild || (function != nullptr && function->builds);
  }
  // Whether the matcher holds it in a variable of its own.
  bool IsBound() const {
    return kind == kVariable || kind == kLet || kind == kChoose;
  }

  Kind kind;
  Type type;
  std::vector<const Expr*> args = {};
  // As the .td file spells it.
  std::string text = {};

  const Variable* variable = nullptr;
  // An Int or a Bool in decimal, a Float as strtod reads it, or a Str.
  std::string literal = {};
  const Function* function = nullptr;
  // Of a kBuild, or of a kNative with a location, whose parts then end `args`.
  const OpRecipe* recipe = nullptr;
  const Snippet* snippet = nullptr;

  // The definition of an Op, or of the op whose only result this is.
  const OpSpec* op = nullptr;
  // The kind of an Attr. Of another type, the kind that a ConstantAttr gave it.
  const Record* attr_kind = nullptr;
  // How many values a kNative gives.
  int num_returns = 1;
  // The name that the rule gave it, or empty.
  std::string name = {};
  Alternative within = {};

  // Of the alias around an expanded Define: its name, and each parameter with
  // the part of the expansion that was given for it.
  std::string define = {};
  std::vector<std::pair<std::string, const Expr*>> given = {};

  // Of a guard: why it is there, whether it is to be explained as a
  // whole, and the parts of the message for when it is not true.
  Purpose purpose = Purpose::kNeeded;
  bool indivisible = false;
  std::vector<const Expr*> reason = {};

  // The number of nodes, were no part shared, up to kMaxExprSize.
  int size = 1;
};

inline constexpr int kMaxExprSize = 20000;

// Visits each distinct part once, after its own parts. Reasons are left out.
void ForEachPart(const Expr& expr, llvm::function_ref<void(const Expr&)> visit);

// The parts that are IsBound and lie in no other such, each once.
std::vector<const Expr*> InputsOf(llvm::ArrayRef<const Expr*> exprs);

// Whether it builds an op, other than in its inputs.
bool Builds(const Expr& expr);

}  // namespace graft::tblgen

#endif  // GRAFT_TBLGEN_MODEL_EXPR_H_
