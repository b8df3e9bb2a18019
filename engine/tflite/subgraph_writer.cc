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
  std::span<int32_t> inputs;
  std::span<int32_t> outputs;
  Attr remainder;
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
        tensors_(model.graph, model.encoding, function, model.tensors) {}

  absl::StatusOr<WrittenSubgraph> Run() {
    const std::span<int32_t> inputs = tensors_.IdsOf(block_.arguments());
    if (absl::Status status = CollectOperators(); !status.ok()) return status;
    const std::span<int32_t> outputs = tensors_.IdsOf(block_.back().operands());
    if (std::ranges::count(inputs, kOmitted) +
            std::ranges::count(outputs, kOmitted) >
        0) {
      return Error(function_,
                   Fault("its arguments and results must be tensors"));
    }
    const std::vector<Port> arguments = PortsOf(function_, kInputs);
    for (size_t i = 0; i < inputs.size(); ++i)
      Claim(inputs[i], arguments[i], kInputs);
    const std::vector<Port> results = PortsOf(function_, kOutputs);
    for (size_t i = 0; i < outputs.size(); ++i) {
      const bool passes_through = i < inputs.size() && outputs[i] == inputs[i];
      outputs[i] =
          ClaimOutput(outputs[i], results[i], passes_through || !is_called_);
    }

    absl::StatusOr<std::vector<TensorRow>> tensors = tensors_.Finish();
    if (!tensors.ok()) return tensors.status();
    SubgraphTables tables = {.tensors = *std::move(tensors)};
    tables.operators.reserve(operators_.size());
    for (const PlannedOperator& planned : operators_) {
      const absl::Status status = WriteOperator(planned, tables.operators);
      if (!status.ok()) return Error(planned.op, status);
    }

    Record subgraph(context_);
    subgraph.SetString("name", NameOf(function_));
    subgraph.Merge(function_.FindAttr(kSubgraphAttr));
    if (subgraph.Take("unnamed")) subgraph.Take("name");
    const absl::Status status = CheckRecord(
        encoding_, LayoutOf(encoding_, "SubGraph"), subgraph.ToAttr());
    if (!status.ok()) return Error(function_, status);
    for (const auto& [side, ids] :
         {std::pair(kInputs, inputs), {kOutputs, outputs}}) {
      tensors_.ToIndices(ids);
      subgraph.SetInts(side.field,
                       std::vector<int64_t>(ids.begin(), ids.end()));
    }
    tables.record = subgraph.ToAttr();
    return WrittenSubgraph{std::move(tables), tensors_.renumbering()};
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
      tensors_.Reach(op);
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
      const Builtin* builtin = model_.builtins.Get(
          MemoKey(&op.info()), [&] { return BuiltinOf(encoding_, op); });
      if (builtin == nullptr) {
        return Error(op,
                     Fault("a .tflite file has no builtin operator for it"));
      }
      const Attr remainder = op.FindAttr(kOperatorAttr);
      const Values inputs =
          op.operands().subspan(0, CountInputs(*builtin, op, remainder));
      operators_.push_back({builtin, op, tensors_.IdsOf(inputs),
                            tensors_.IdsOf(op.results()), remainder});
    }
    return absl::OkStatus();
  }

  // Last operands are left off if they are omitted, or if an option says the
  // same, where the kernel or the op's file had it so.
  int CountInputs(const Builtin& builtin, Op op, Attr remainder) const {
    const int count = op.num_operands();
    if (op.name().starts_with(kSealedPrefix)) return count;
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
  void Claim(int id, const Port& port, const Side& side) {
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
  int ClaimOutput(int id, const Port& port, bool may_share) {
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

  // An operator that no op stands for, with one output.
  int AddOperator(const Builtin* builtin, Span<int32_t> inputs,
                  const NewTensor& output, Attr options = {}) {
    int32_t* ids = model_.tensors.arena.NewArray<int32_t>(inputs.size() + 1);
    int32_t* id = std::ranges::copy(inputs, ids).out;
    Record record(context_);
    if (options) {
      record
          .SetString("builtin_options_type",
                     encoding_[encoding_.layouts[builtin->options].name])
          .Set("builtin_options", options);
    }
    operators_.push_back({builtin, Op(), {ids, id}, {id, 1}, record.ToAttr()});
    return *id = tensors_.Add(output);
  }

  int AddCopy(int id) {
    const NewTensor copy = {.type = tensors_[id].type, .copy_of = id};
    // The GPU delegate fails the whole model for a RESHAPE of a scalar.
    if (copy.type.rank() == 0) {
      return AddOperator(FindBuiltin(encoding_, "SQUEEZE"), {id}, copy,
                         Record(context_).ToAttr());
    }
    return AddOperator(
        FindBuiltinOfOp(encoding_, encoding_[encoding_.reshape_op]),
        {id, AddShapeOf(id)}, copy);
  }

  int AddShapeOf(int id) {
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
    return AddOperator(
        FindBuiltin(encoding_, "SHAPE"), {id}, {.type = list, .stem = "shape"},
        Record(context_).SetString("out_type", "INT32").ToAttr());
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

  static bool IsBuilt(Op op) {
    return (op.storage()->flags & OpStorage::kBuilt) != 0;
  }

  // All that Draft reads. A remainder may hold indices, which are its own
  // function's.
  MemoKey KeyOf(const PlannedOperator& planned) const {
    MemoKey key(planned.builtin, planned.remainder.storage(),
                (planned.remainder ? function_ : Op()).storage());
    const Op op = planned.op;
    if (!op || op.def() == nullptr) return key;
    key.Add(&op.info());
    key.Add(IsBuilt(op));
    for (const Attr attr : op.slots()) {
      // No option holds a type.
      key.Add((attr.Is(AttrKind::kType) ? Attr() : attr).storage());
    }
    AddTypesThatOptionsTell(op, key);
    return key;
  }

  absl::StatusOr<OperatorDraft> Draft(const PlannedOperator& planned) {
    const Op op = planned.op;
    Record record(context_, planned.remainder);
    record.Take("num_inputs");
    absl::Status status;
    if (op && op.def() != nullptr) {
      // An op that a rule built in the likeness of another has its own version.
      if (IsBuilt(op) && op.name() != encoding_[encoding_.custom_op]) {
        record.Take("version");
        record.Take("covers_version");
      }
      status = WriteOptions(encoding_, *planned.builtin, op, record);
    }
    status.Update(model_.bytecode.Place(record));
    if (!status.ok()) return status;
    return OperatorDraft{record.ToAttr(), record.Get("builtin_options")};
  }

  absl::Status WriteOperator(const PlannedOperator& planned,
                             std::vector<OperatorRow>& rows) {
    const auto& draft =
        model_.drafts.Get(KeyOf(planned), [&] { return Draft(planned); });
    if (!draft.ok()) return draft.status();
    const Builtin& builtin = *planned.builtin;
    const int lowest = LowestVersion(
        encoding_, builtin,
        {tensors_.ToIndices(planned.inputs),
         tensors_.ToIndices(planned.outputs), [&] { return draft->options; }});
    const auto& record = model_.operators.Get(MemoKey(&draft, lowest), [&] {
      return Complete(builtin, draft->record, lowest);
    });
    if (!record.ok()) return record.status();
    rows.push_back({*record, planned.inputs, planned.outputs});
    return absl::OkStatus();
  }

  absl::StatusOr<Attr> Complete(const Builtin& builtin, Attr draft,
                                int lowest_version) {
    Record record(context_, draft);
    const int64_t version = TakeVersion(lowest_version, record);
    const absl::StatusOr<int64_t> code =
        IndexOfCode(builtin, record.Take("custom_code"), version);
    if (!code.ok()) return code.status();
    record.SetInt("opcode_index", *code);

    const Layout& layout = LayoutOf(encoding_, "Operator");
    absl::StatusOr<Attr> mapped =
        MapIndices(context_, encoding_, layout, record.ToAttr(),
                   Field::Role::kTensor, tensors_.renumbering());
    if (!mapped.ok()) return mapped;
    mapped = MapIndices(context_, encoding_, layout, *mapped,
                        Field::Role::kSubgraph, model_.symbol_to_subgraph);
    if (!mapped.ok()) return mapped;
    const absl::Status status = CheckRecord(encoding_, layout, *mapped);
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
  std::vector<PlannedOperator> operators_;
};

}  // namespace

absl::StatusOr<WrittenSubgraph> WriteSubgraph(ModelWriting& model,
                                              Op function) {
  return SubgraphWriter(model, function).Run();
}

}  // namespace graft::tflite
