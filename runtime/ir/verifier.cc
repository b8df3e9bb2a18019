#include "graft/runtime/ir/verifier.h"

#include <algorithm>

#include "absl/container/flat_hash_map.h"
#include "absl/strings/str_cat.h"

namespace graft {
namespace {

std::string About(Op op, const std::string& fault) {
  return absl::StrCat("'", std::string(op.name()), "' op ", fault);
}

bool CountFits(int count, Span<ValueDef> defs) {
  int num_runs = 0;
  bool optional = false;
  for (const ValueDef& def : defs) {
    num_runs += def.arity != Arity::kOne ? 1 : 0;
    optional |= def.arity == Arity::kOptional;
  }
  const int spare = count - (defs.size() - num_runs);
  if (num_runs == 0) return spare == 0;
  return spare >= 0 && spare % num_runs == 0 && !(optional && spare > num_runs);
}

std::string WrongCount(const char* noun, int count, Span<ValueDef> defs) {
  std::string names;
  for (const ValueDef& def : defs) {
    absl::StrAppend(&names, names.empty() ? "" : ", ", def.name,
                    def.arity == Arity::kVariadic   ? "..."
                    : def.arity == Arity::kOptional ? "?"
                                                    : "");
  }
  return absl::StrCat("has ", count, " ", noun, count == 1 ? "" : "s",
                      ", but takes (", names, ")");
}

bool HaveTypes(Values values, Span<Type> types) {
  if (values.size() != types.size()) return false;
  for (int i = 0; i < types.size(); ++i) {
    if (values[i].type() != types[i]) return false;
  }
  return true;
}

class RegionVerifier {
 public:
  explicit RegionVerifier(const Graph& graph) : graph_(graph) {}

  std::optional<Diagnostic> Run(Op op) {
    if (op.name() == "func.func") CheckFunction(op);
    if (op.name() == "builtin.module") CheckModule(op);
    for (int i = 0; i < op.num_regions(); ++i) {
      for (Block* block : op.region(i).blocks()) CheckBlock(op, *block);
    }
    return std::move(error_);
  }

 private:
  static Type SignatureOf(Op function) {
    return function.FindAttr("function_type").type();
  }

  void Fail(Op op, const std::string& fault) {
    if (error_) return;
    error_ = graph_.Diagnose(op.location(), Severity::kError, About(op, fault));
  }

  void CheckBlock(Op parent, const Block& block) {
    for (Op op : block.ops()) {
      if (op.Has(kTerminator) && op.next()) Fail(op, "must end its block");
    }
    if (block.back() && block.back().name() == "func.return" &&
        parent.name() != "func.func") {
      Fail(block.back(), "must be in a function");
    }
  }

  void CheckFunction(Op function) {
    const Type signature = SignatureOf(function);
    CheckDicts(function, "arg_attrs", signature.inputs().size());
    CheckDicts(function, "res_attrs", signature.results().size());
    const Block* entry = function.region().front();
    if (entry == nullptr) return;
    if (!HaveTypes(entry->arguments(), signature.inputs())) {
      Fail(function, "has arguments that differ from its signature");
    }
    for (Block* block : function.region().blocks()) {
      const Op last = block->back();
      // An unknown op may be a terminator.
      if (!last || (last.def() != nullptr && !last.Has(kTerminator))) {
        Fail(function, "has a block that does not end in a terminator");
      } else if (last.name() == "func.return" &&
                 !HaveTypes(last.operands(), signature.results())) {
        Fail(last, "does not return what its function declares: " +
                       std::string(signature.text()));
      }
    }
  }

  void CheckDicts(Op function, const char* name, int count) {
    const Attr dicts = function.FindAttr(name);
    if (!dicts) return;
    const auto is_dict = [](Attr dict) { return dict.Is(AttrKind::kDict); };
    if (!dicts.Is(AttrKind::kArray) || dicts.elements().size() != count ||
        !std::ranges::all_of(dicts.elements(), is_dict)) {
      Fail(function,
           absl::StrCat("needs '", name,
                        "' to be an array of dictionaries, of length ", count));
    }
  }

  void CheckModule(Op module) {
    if (!module.region().front()->arguments().empty()) {
      Fail(module, "cannot have block arguments");
    }
    for (Op op : module.region().front()->ops()) {
      const Attr name = op.FindAttr("sym_name");
      if (name.Is(AttrKind::kString) &&
          !symbols_.emplace(name.string(), op).second) {
        Fail(op, "defines @" + std::string(name.string()) + " again");
      }
    }
    CheckCallsInside(module, module.context().GetOp("func.call").opcode);
  }

  // A module inside has symbols of its own, and its own check.
  void CheckCallsInside(Op parent, uint16_t call_opcode) {
    for (int i = 0; i < parent.num_regions(); ++i) {
      for (Block* block : parent.region(i).blocks()) {
        for (Op op : block->ops()) {
          if (op.opcode() == call_opcode) CheckCall(op);
          if (op.num_regions() > 0 && op.name() != "builtin.module") {
            CheckCallsInside(op, call_opcode);
          }
        }
      }
    }
  }

  void CheckCall(Op call) {
    const std::string name(call.FindAttr("callee").string());
    const auto callee = symbols_.find(name);
    if (callee == symbols_.end() || callee->second.name() != "func.func") {
      return Fail(call, "calls @" + name + ", which is not a function");
    }
    const Type signature = SignatureOf(callee->second);
    if (!HaveTypes(call.operands(), signature.inputs()) ||
        !HaveTypes(call.results(), signature.results())) {
      Fail(call,
           "does not fit @" + name + ": " + std::string(signature.text()));
    }
  }

  const Graph& graph_;
  absl::flat_hash_map<std::string_view, Op> symbols_;
  std::optional<Diagnostic> error_;
};

}  // namespace

std::optional<std::string> VerifyOp(Builder& builder, Op op) {
  const OpDef* def = op.def();
  if (def == nullptr) return {};
  const char* fault = def->verify(builder, op);
  if (fault == nullptr) return {};
  // The generated verifier only notices these. Their messages are made here.
  if (!op.Has(kAttrSizedOperandSegments) &&
      !CountFits(op.num_operands(), def->operands)) {
    return About(op, WrongCount("operand", op.num_operands(), def->operands));
  }
  if (!op.Has(kAttrSizedResultSegments) &&
      !CountFits(op.num_results(), def->results)) {
    return About(op, WrongCount("result", op.num_results(), def->results));
  }
  if (op.num_regions() != def->num_regions) {
    return About(op, absl::StrCat("has ", op.num_regions(),
                                  " regions, but takes ", def->num_regions));
  }
  for (int i = 0; i < def->attrs.size(); ++i) {
    if (def->attrs[i].required && !op.slots()[i]) {
      return About(
          op, absl::StrCat("requires attribute '", def->attrs[i].name, "'"));
    }
  }
  return About(op, fault);
}

std::optional<Diagnostic> VerifyRegions(const Graph& graph, Op op) {
  return RegionVerifier(graph).Run(op);
}

std::optional<Diagnostic> Verify(const Graph& graph) {
  Builder builder(graph.context());
  std::optional<Diagnostic> error;
  Walk(graph.module(), [&](Op op) {
    if (error) return;
    if (std::optional<std::string> fault = VerifyOp(builder, op)) {
      error =
          graph.Diagnose(op.location(), Severity::kError, *std::move(fault));
    }
  });
  Walk(graph.module(), [&](Op op) {
    if (!error && op.num_regions() > 0) error = VerifyRegions(graph, op);
  });
  return error ? error : VerifyRegions(graph, graph.module());
}

}  // namespace graft
