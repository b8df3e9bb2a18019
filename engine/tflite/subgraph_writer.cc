#include "graft/engine/tflite/subgraph_writer.h"

#include <algorithm>

#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/options.h"
#include "graft/engine/tflite/tensor_writer.h"
#include "graft/engine/tflite/versions.h"
#include "graft/runtime/ir/dense.h"

namespace graft::tflite {
namespace {

// What the older of an operator code's two fields can hold.
constexpr int64_t kMaxOldBuiltinCode = 127;

struct PlannedOperator {
  const Builtin* builtin;
  Op op;  // Null for a copy that the writer adds.
  Ints inputs;
  Ints outputs;
  Attr record = {};  // Of a copy.
};

class SubgraphWriter {
 public:
  SubgraphWriter(ModelWriting& model, Op function)
      : model_(model),
        encoding_(model.encoding),
        context_(function.context()),
        function_(function),
        block_(*function.region().front()),
        is_called_(model.called.contains(NameOf(function))),
        tensors_(model.graph, model.encoding) {}

  absl::StatusOr<WrittenSubgraph> Run() {
    const Ints inputs = tensors_.IdsOf(block_.arguments());
    if (absl::Status status = CollectOperators(); !status.ok()) return status;
    Ints outputs = tensors_.IdsOf(block_.back().operands());
    if (std::ranges::count(inputs, kOmitted) +
            std::ranges::count(outputs, kOmitted) >
        0) {
      return Error(function_,
                   Fault("its arguments and results must be tensors"));
    }
    const std::vector<Port> arguments = PortsOf(function_, kInputs);
    for (int i = 0; i < inputs.size(); ++i)
      Claim(inputs[i], arguments[i], kInputs);
    const std::vector<Port> results = PortsOf(function_, kOutputs);
    for (int i = 0; i < outputs.size(); ++i) {
      const bool passes_through = i < inputs.size() && outputs[i] == inputs[i];
      outputs[i] =
          ClaimOutput(outputs[i], results[i], passes_through || !is_called_);
    }
    tensors_.SettleShapes(function_);

    const absl::StatusOr<Attr> tensors = tensors_.Finish(model_.buffers);
    if (!tensors.ok()) return tensors.status();
    renumber_ = tensors_.Renumbering();
    std::vector<Attr> operators;
    for (const PlannedOperator& planned : operators_) {
      const absl::StatusOr<Attr> record = WriteOperator(planned);
      if (!record.ok()) return Error(planned.op, record.status());
      operators.push_back(*record);
    }

    Record subgraph(context_);
    subgraph.SetString("name", NameOf(function_));
    subgraph.Merge(function_.FindAttr(kSubgraphAttr));
    if (subgraph.Take("unnamed")) subgraph.Take("name");
    const absl::Status status = CheckRecord(
        encoding_, LayoutOf(encoding_, "SubGraph"), subgraph.ToAttr());
    if (!status.ok()) return Error(function_, status);
    subgraph.Set("tensors", *tensors)
        .SetInts("inputs", tensors_.IndicesOf(inputs))
        .SetInts("outputs", tensors_.IndicesOf(outputs))
        .SetList("operators", operators);
    return WrittenSubgraph{subgraph.ToAttr(), renumber_};
  }

 private:
  absl::Status Error(Op op, const absl::Status& fault) const {
    return ErrorAt(model_.graph, op.location(),
                   Within(fault, "cannot write '", op.name(), "'"));
  }

  absl::Status CollectOperators() {
    if (!IsStraight(function_)) {
      return Error(function_,
                   Fault("it must be one block that ends in a return"));
    }
    for (Op op : block_.ops()) {
      if (op == block_.back()) break;
      if (IsSource(encoding_, op)) {
        // A constant that no file had is written only if an operator needs it.
        if (op.name() == kTensorOp || op.FindAttr(kTensorsAttr)) {
          tensors_.IdsOf(op.results());
        }
        continue;
      }
      // The region of a pure op, such as a sort, is no control flow.
      if (op.num_regions() > 0 && !op.Has(kPure)) {
        return Error(op, Fault("an operator has no regions; 'tflite.WHILE' and "
                               "'tflite.IF' name functions instead"));
      }
      const Builtin*& builtin = builtins_[op.info().id];
      if (builtin == nullptr) builtin = BuiltinOf(encoding_, op);
      if (builtin == nullptr) {
        return Error(op,
                     Fault("a .tflite file has no builtin operator for it"));
      }
      const Ints inputs =
          tensors_.IdsOf(op.operands().subspan(0, CountInputs(*builtin, op)));
      operators_.push_back({builtin, op, inputs, tensors_.IdsOf(op.results())});
    }
    return absl::OkStatus();
  }

  // Last operands are left off if they are omitted, or if an option says the
  // same, where the kernel or the op's file had it so.
  int CountInputs(const Builtin& builtin, Op op) const {
    const int count = op.num_operands();
    if (op.name().starts_with(kSealedPrefix)) return count;
    const Attr remainder = op.FindAttr(kOperatorAttr);
    int needed = CountUpToLastPresent(op.operands());
    const int usual = builtin.drops_omitted_inputs ? needed : count;
    if (const Field* option = FindOperandOption(encoding_, builtin)) {
      const Attr list =
          Get(Get(remainder, "builtin_options"), encoding_[option->name]);
      const Dense operand =
          Dense::From(op.operand(option->argument).constant());
      if (list && operand && operand.ToInts() == IntsOf(list)) --needed;
    }
    return static_cast<int>(std::clamp<int64_t>(
        GetInt(remainder, "num_inputs", usual), needed, count));
  }

  // Makes the tensor that input or output.
  void Claim(int64_t id, const Port& port, const Side& side) {
    NewTensor& tensor = tensors_[id];
    Record remainder(context_, tensor.remainder);
    if (!port.label.empty()) remainder.Take("name");
    tensor.remainder = remainder.Merge(port.remainder).ToAttrOrNull();
    tensor.label = port.label;
    tensor.stem = side.noun;
    tensor.is_port = true;
  }

  // Rules can make an output the same value as an input or another output. It
  // keeps a tensor of its own: applications look tensors up by name, and WHILE
  // and IF overwrite one such output of their subgraphs with another.
  int64_t ClaimOutput(int64_t id, const Port& port, bool may_share) {
    const NewTensor other = tensors_[id];
    if (other.is_port) {
      if (!port.remainder &&
          (port.label.empty() ? may_share : port.label == other.label)) {
        return id;
      }
      id = other.data ? tensors_.Add({.type = other.type, .data = other.data})
                      : AddCopy(id);
    }
    Claim(id, port, kOutputs);
    return id;
  }

  int AddCopy(int64_t id) {
    const Type type = tensors_[id].type;
    // The GPU delegate fails the whole model for a RESHAPE of a scalar.
    if (type.has_rank() && type.rank() == 0) {
      const int copy = tensors_.Add({.type = type, .copy_of = id});
      operators_.push_back(
          {FindBuiltin(encoding_, "SQUEEZE"),
           Op(),
           {id},
           {copy},
           Record(context_)
               .SetString("builtin_options_type", "SqueezeOptions")
               .Set("builtin_options", Record(context_).ToAttr())
               .ToAttr()});
      return copy;
    }
    const int shape = AddShapeOf(id);
    const int copy = tensors_.Add({.type = type, .copy_of = id});
    operators_.push_back(
        {FindBuiltinOfOp(encoding_, encoding_[encoding_.reshape_op]),
         Op(),
         {id, shape},
         {copy}});
    return copy;
  }

  int AddShapeOf(int64_t id) {
    const Type type = tensors_[id].type;
    Ints sizes(type.dims());
    std::ranges::replace(sizes, kDynamic, -1);
    const auto num_unknown = std::ranges::count(sizes, -1);
    if (type.has_rank() &&
        num_unknown <= (std::ranges::count(sizes, 0) == 0 ? 1 : 0)) {
      const Attr list = Int32Vector(context_, sizes);
      return tensors_.Add({.type = list.type(), .data = list, .stem = "shape"});
    }
    const Type list = Type::Tensor({type.has_rank() ? type.rank() : kDynamic},
                                   Type::Get(context_, TypeKind::kI32));
    const int shape = tensors_.Add({.type = list, .stem = "shape"});
    const Attr options =
        Record(context_).SetString("out_type", "INT32").ToAttr();
    operators_.push_back({FindBuiltin(encoding_, "SHAPE"),
                          Op(),
                          {id},
                          {shape},
                          Record(context_)
                              .SetString("builtin_options_type", "ShapeOptions")
                              .Set("builtin_options", options)
                              .ToAttr()});
    return shape;
  }

  absl::StatusOr<int64_t> IndexOfCode(const Builtin& builtin, Attr custom_code,
                                      int64_t version) {
    const Attr code =
        Record(context_)
            .SetInt("deprecated_builtin_code",
                    std::min<int64_t>(builtin.code, kMaxOldBuiltinCode))
            .Set("custom_code", custom_code)
            .SetInt("version", version)
            .SetInt("builtin_code", builtin.code)
            .ToAttr();
    const auto [entry, is_new] = model_.opcode_indices.emplace(
        code.storage(), model_.operator_codes.size());
    if (!is_new) return entry->second;
    absl::Status status =
        CheckRecord(encoding_, LayoutOf(encoding_, "OperatorCode"), code);
    if (!status.ok()) return status;
    model_.operator_codes.push_back(code);
    return entry->second;
  }

  absl::StatusOr<Attr> WriteOperator(const PlannedOperator& planned) {
    const Op op = planned.op;
    const Builtin& builtin = *planned.builtin;
    Record record(context_, op ? op.FindAttr(kOperatorAttr) : planned.record);
    record.Take("num_inputs");
    // An op that a rule built in the likeness of another has its own version.
    if (op && (op.storage()->flags & OpStorage::kBuilt) != 0 &&
        op.def() != nullptr && op.name() != encoding_[encoding_.custom_op]) {
      record.Take("version");
      record.Take("covers_version");
    }
    Usage usage = {tensors_.RecordsOf(planned.inputs),
                   tensors_.RecordsOf(planned.outputs),
                   {}};
    absl::Status status;
    if (op && !op.name().starts_with(kSealedPrefix)) {
      status = WriteOptions(encoding_, builtin, usage.outputs, op, record);
    }
    status.Update(model_.bytecode.Place(record));
    if (!status.ok()) return status;

    usage.options = record.Get("builtin_options");
    const int64_t version =
        TakeVersion(LowestVersion(encoding_, builtin, usage), record);
    const absl::StatusOr<int64_t> code =
        IndexOfCode(builtin, record.Take("custom_code"), version);
    if (!code.ok()) return code.status();
    record.SetInt("opcode_index", *code)
        .SetInts("inputs", tensors_.IndicesOf(planned.inputs))
        .SetInts("outputs", tensors_.IndicesOf(planned.outputs));

    const Layout& layout = LayoutOf(encoding_, "Operator");
    absl::StatusOr<Attr> mapped =
        MapIndices(context_, encoding_, layout, record.ToAttr(),
                   Field::Role::kTensor, renumber_);
    if (!mapped.ok()) return mapped;
    mapped = MapIndices(context_, encoding_, layout, *mapped,
                        Field::Role::kSubgraph, model_.symbol_to_subgraph);
    if (!mapped.ok()) return mapped;
    status = CheckRecord(encoding_, layout, *mapped);
    if (!status.ok()) return status;
    return mapped;
  }

  ModelWriting& model_;
  const Encoding& encoding_;
  Context& context_;
  Op function_;
  const Block& block_;
  bool is_called_;
  TensorWriter tensors_;
  IndexMap renumber_;
  std::vector<PlannedOperator> operators_;
  absl::flat_hash_map<uint32_t, const Builtin*> builtins_;
};

}  // namespace

absl::StatusOr<WrittenSubgraph> WriteSubgraph(ModelWriting& model,
                                              Op function) {
  return SubgraphWriter(model, function).Run();
}

}  // namespace graft::tflite
