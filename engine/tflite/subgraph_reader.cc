#include "graft/engine/tflite/subgraph_reader.h"

#include <algorithm>
#include <string>
#include <vector>

#include "graft/engine/text/attr_printer.h"
#include "graft/engine/tflite/attributes.h"
#include "graft/engine/tflite/bytecode.h"
#include "graft/engine/tflite/options.h"
#include "graft/engine/tflite/ports.h"
#include "graft/engine/tflite/tensor_reader.h"
#include "graft/engine/tflite/versions.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/limits.h"
#include "graft/runtime/ir/unique_attr.h"

namespace graft::tflite {
namespace {

using Indices = Span<int32_t>;

// Null if its index is out of range.
Attr CodeOf(const ModelReading& model, Attr record) {
  const int64_t index = GetInt(record, "opcode_index");
  return index < model.operator_codes.size() ? model.operator_codes[index]
                                             : Attr();
}

// Null unless the operator only computes its outputs from its inputs.
const OpInfo* FindDefinedOp(const ModelReading& model, const Builtin& builtin,
                            const Record& record) {
  const Ints mutated = IntsOf(record.Get("mutating_variable_inputs"));
  if (builtin.op.size == 0 || std::ranges::count(mutated, 0) < mutated.size() ||
      record.Get("intermediates")) {
    return nullptr;
  }
  const OpInfo& info = model.graph.context().GetOp(model.encoding[builtin.op]);
  return info.def != nullptr ? &info : nullptr;
}

absl::StatusOr<OperatorKind> ReadOperatorKind(ModelReading& model,
                                              Attr record) {
  const Encoding& encoding = model.encoding;
  Context& context = model.graph.context();
  const Attr code = CodeOf(model, record);
  if (!code) {
    return Fault("operator code ", GetInt(record, "opcode_index"),
                 " is out of range: there are ", model.operator_codes.size());
  }
  const Builtin* builtin = FindBuiltin(encoding, BuiltinCode(code));
  if (builtin == nullptr) {
    return Fault("builtin code ", BuiltinCode(code),
                 " is from a newer schema than Graft knows");
  }
  const absl::StatusOr<Attr> named =
      MapIndices(context, encoding, LayoutOf(encoding, "Operator"), record,
                 Field::Role::kSubgraph, model.subgraph_to_symbol);
  if (!named.ok()) return named.status();
  Record remainder(context, *named);
  remainder.Take("opcode_index");
  for (const char* field :
       {"intermediates", "mutating_variable_inputs", "custom_options"}) {
    if (SizeInBytes(remainder.Get(field)) == 0) remainder.Take(field);
  }
  remainder.Set("custom_code", Get(code, "custom_code"));
  const absl::Status status =
      ReadBytecode(context, model.file, remainder, model.end);
  if (!status.ok()) return status;
  const OpInfo* info = FindDefinedOp(model, *builtin, remainder);
  return OperatorKind{
      .builtin = builtin,
      .version = GetInt(code, "version", 1),
      .remainder = remainder.ToAttrOrNull(),
      .options = remainder.Get("builtin_options"),
      .intermediates = GetInts(record, "intermediates"),
      .info = info,
      .type_slot = info != nullptr
                       ? info->FindSlot(encoding[encoding.result_type_attr])
                       : -1,
      .operand_option = FindOperandOption(encoding, *builtin)};
}

// One operator, on its way to an op.
struct StoredOperator {
  const OperatorKind& kind;
  Indices inputs;
  Indices outputs;
  int lowest_version;
};

class SubgraphReader {
 public:
  SubgraphReader(ModelReading& model, const SubgraphTables& subgraph,
                 std::vector<FileTensor> tensors)
      : model_(model),
        encoding_(model.encoding),
        graph_(model.graph),
        context_(graph_.context()),
        builder_(context_),
        subgraph_(subgraph),
        operators_(subgraph.operators),
        tensors_(std::move(tensors)) {}

  absl::StatusOr<Op> Run(std::string_view name, bool is_entry) {
    if (absl::Status status = FindWriters(); !status.ok()) return status;
    const Op function = BeginFunction(name, is_entry);
    for (int i = 0; i < operators_.size(); ++i) {
      const absl::Status status = ReadOperator(i);
      if (!status.ok()) return Within(status, DescribeOperator(i));
    }
    const ValueList results = ValuesOf(Ports(kOutputs));
    // What nothing uses is sealed, so that it is not removed as dead.
    for (FileTensor& tensor : tensors_) {
      if (!tensor.value) tensor.is_plain = false;
      ValueOf(tensor);
    }
    block_->Append(graph_.Create(context_.GetOp("func.return"), results, {}));
    UpdateFunctionType(function);
    return function;
  }

 private:
  using ValueList = absl::InlinedVector<Value, 4>;

  std::vector<int32_t> Ports(const Side& side) const {
    const Ints indices = GetInts(subgraph_.record, side.field);
    return {indices.begin(), indices.end()};
  }

  std::string DescribeOperator(int number) const {
    const Attr code = CodeOf(model_, operators_[number].record);
    const Builtin* builtin = FindBuiltin(encoding_, BuiltinCode(code));
    if (!code || builtin == nullptr) return absl::StrCat("operator ", number);
    return absl::StrCat("operator ", number, " (",
                        std::string(encoding_[builtin->name]), ")");
  }

  std::string Describe(int64_t index) const {
    return DescribeTensor(index, subgraph_.tensors[index]);
  }

  template <class List>
  absl::Status CheckIndices(const List& indices, std::string_view field,
                            int lowest = kOmitted) const {
    for (int64_t index : indices) {
      if (index >= lowest && index < std::ssize(tensors_)) continue;
      return Within(CheckTensorIndex(index, std::ssize(tensors_)), "'", field,
                    "'");
    }
    return absl::OkStatus();
  }

  absl::Status SetWriter(Indices indices, int writer) {
    for (int64_t index : indices) {
      if (index == kOmitted) continue;
      const int other = std::exchange(tensors_[index].writer, writer);
      if (other == FileTensor::kNobody) continue;
      return Fault(Describe(index), " is already ",
                   other == FileTensor::kCaller
                       ? "an input of the subgraph"
                       : "an output of " + DescribeOperator(other));
    }
    return absl::OkStatus();
  }

  absl::Status FindWriters() {
    absl::Status status = CheckIndices(Ports(kInputs), "inputs", 0);
    status.Update(CheckIndices(Ports(kOutputs), "outputs", 0));
    if (!status.ok()) return status;
    status = SetWriter(Ports(kInputs), FileTensor::kCaller);
    for (int i = 0; status.ok() && i < operators_.size(); ++i) {
      status.Update(CheckIndices(operators_[i].outputs, "outputs"));
      if (status.ok()) status = SetWriter(operators_[i].outputs, i);
      if (!status.ok()) return Within(status, DescribeOperator(i));
    }
    for (FileTensor& tensor : tensors_) {
      tensor.is_plain &= tensor.writer == FileTensor::kNobody || !tensor.data;
    }
    return status;
  }

  // Null if the function has it.
  Attr RemainderOf(int index) {
    if (index == kOmitted || tensors_[index].is_port) return {};
    return model_.tensors.RemainderOf(tensors_[index], subgraph_.tensors[index],
                                      index);
  }

  // Moves the tensors' remainders to the function, so that they outlast the ops
  // that compute them. Returns their labels.
  std::string ReadPorts(Op function, const Side& side, bool is_entry) {
    std::string labels;
    std::vector<Attr> remainders;
    for (int index : Ports(side)) {
      const std::string_view name = subgraph_.tensors[index].name.value_or("");
      std::string label = LabelFor(name);
      if (label.empty()) label = absl::StrCat("tensor_", index);
      absl::StrAppend(&labels, remainders.empty() ? "" : ",", label);

      Record remainder(context_, RemainderOf(index));
      tensors_[index].is_port = true;
      if (is_entry && !remainder.empty()) {
        remainder.Set("name",
                      label == name ? Attr() : Attr::String(context_, name));
      }
      remainders.push_back(remainder.ToAttrOrNull());
    }
    SetOnPorts(function, side, kTensorAttr, remainders);
    return labels;
  }

  Op BeginFunction(std::string_view name, bool is_entry) {
    const Op function = graph_.Create(context_.GetOp("func.func"), {}, {}, {},
                                      Location::kUnknown, /*num_regions=*/1);
    graph_.body().Append(function);
    const std::vector<int32_t> inputs = Ports(kInputs);
    function.SetAttr("sym_name", Attr::String(context_, name));
    block_ = graph_.AddBlock(function.region(), TypesOf(inputs));
    for (int i = 0; i < std::ssize(inputs); ++i) {
      tensors_[inputs[i]].value = block_->arguments()[i];
    }

    Record labels(context_);
    for (const Side& side : kSides) {
      labels.SetString(side.field, ReadPorts(function, side, is_entry));
    }
    if (is_entry) {
      function.SetAttr(kEntryFunctionAttr, labels.ToAttr());
    } else {
      function.SetAttr("sym_visibility", Attr::String(context_, "private"));
    }

    Record remainder(context_, subgraph_.record);
    for (const Side& side : kSides) remainder.Take(side.field);
    if (!remainder.Get("name")) remainder.Set("unnamed", Attr::Unit(context_));
    if (remainder.GetString("name") == name) remainder.Take("name");
    function.SetAttr(kSubgraphAttr, remainder.ToAttrOrNull());
    return function;
  }

  absl::InlinedVector<Type, 4> TypesOf(Indices indices) const {
    absl::InlinedVector<Type, 4> types;
    for (int index : indices) {
      types.push_back(index == kOmitted ? Type::Get(context_, TypeKind::kNone)
                                        : tensors_[index].kind->type);
    }
    return types;
  }

  Usage::Tensors FactsOf(Indices indices) const {
    Usage::Tensors facts;
    for (int index : indices) {
      facts.push_back(index == kOmitted ? nullptr
                                        : &tensors_[index].kind->facts);
    }
    return facts;
  }

  ValueList ValuesOf(Indices indices) {
    ValueList values;
    for (int index : indices) {
      values.push_back(index == kOmitted ? Omitted()
                                         : ValueOf(tensors_[index]));
    }
    return values;
  }

  Value Omitted() {
    if (!omitted_) {
      const Op op =
          graph_.Create(context_.GetOp(encoding_[encoding_.omitted_input_op]),
                        {}, TypesOf({kOmitted}));
      op.SetAttr("value", Attr::Unit(context_));
      block_->Append(op);
      omitted_ = op.result();
    }
    return omitted_;
  }

  Value ValueOf(FileTensor& tensor) {
    if (!tensor.value) {
      Append(CreateSource(graph_, encoding_, tensor.kind->type, tensor.data,
                          tensor.is_plain),
             {static_cast<int32_t>(&tensor - tensors_.data())});
    }
    return tensor.value;
  }

  // Adds an op whose results are those tensors.
  void Append(Op op, Indices indices) {
    block_->Append(op);
    absl::InlinedVector<Attr, 4> remainders;
    bool has_remainder = false;
    for (int i = 0; i < indices.size(); ++i) {
      if (indices[i] != kOmitted) {
        tensors_[indices[i]].value = op.result(i);
        if (i == 0) op.set_location(LocationOf(subgraph_.tensors[indices[i]]));
      }
      const Attr remainder = RemainderOf(indices[i]);
      has_remainder |= !!remainder;
      remainders.push_back(remainder ? remainder : Attr::Dict(context_, {}));
    }
    if (!has_remainder) return;
    const Span<NamedAttr> others = op.discardable().entries();
    absl::InlinedVector<NamedAttr, 4> entries(others.begin(), others.end());
    entries.push_back({tensors_attr_, UniqueArray(context_, remainders)});
    op.set_discardable(UniqueDict(context_, entries));
  }

  Location LocationOf(const TensorRow& tensor) {
    const std::string_view name = tensor.name.value_or("");
    if (name.empty()) return Location::kUnknown;
    text::WriteString(name, quoted_);
    return graph_.AddLocation(quoted_.Take(), Location::kUnknown);
  }

  absl::Status ReadOperator(int number) {
    const Attr record = operators_[number].record;
    const Indices inputs = operators_[number].inputs;
    const Indices outputs = operators_[number].outputs;
    const auto& kind = model_.operator_kinds.Get(
        MemoKey(record.storage()),
        [&] { return ReadOperatorKind(model_, record); });
    if (!kind.ok()) return kind.status();
    absl::Status status = CheckIndices(inputs, "inputs");
    status.Update(CheckIndices(kind->intermediates, "intermediates"));
    if (!status.ok()) return status;
    if (outputs.size() > kMaxResults) {
      return Fault("it has over ", kMaxResults, " outputs");
    }
    for (int64_t index : inputs) {
      if (index == kOmitted || tensors_[index].writer < number) continue;
      return Fault(
          "it reads ", Describe(index), " before ",
          DescribeOperator(tensors_[index].writer),
          " computes it: the operators form a cycle, or are out of order");
    }
    const auto options = [&] { return kind->options; };
    const Usage usage = {FactsOf(inputs), FactsOf(outputs), options};
    const StoredOperator stored = {
        *kind, inputs, outputs,
        LowestVersion(encoding_, *kind->builtin, usage)};
    const Op op = kind->info != nullptr && ArePlain(inputs) && ArePlain(outputs)
                      ? CreateDefined(stored)
                      : Op();
    Append(op ? op : CreateSealed(stored), outputs);
    return absl::OkStatus();
  }

  bool ArePlain(Indices indices) const {
    return std::ranges::all_of(indices, [&](int index) {
      return index == kOmitted || tensors_[index].is_plain;
    });
  }

  Record RecordOf(const StoredOperator& stored) const {
    Record record(context_, stored.kind.remainder);
    RecordVersion(stored.kind.version, stored.lowest_version, record);
    return record;
  }

  // Null if the op's definition does not admit the operator.
  Op CreateDefined(const StoredOperator& stored) {
    const OperatorKind& kind = stored.kind;
    ValueList operands = ValuesOf(stored.inputs);
    if (const Field* option = kind.operand_option) {
      const Attr list = Get(kind.options, encoding_[option->name]);
      if (operands.size() == option->argument && list) {
        operands.push_back(Constant(Dense::From(list)));
      }
      // A kernel ignores such an operand unless it is a list.
      if (operands.empty() || operands.back().type().rank() != 1) return {};
    }
    if (std::ssize(operands) + 1 == kind.info->def->operands.size()) {
      operands.push_back(Omitted());
    }
    const Op op = graph_.Create(*kind.info, operands, TypesOf(stored.outputs));
    if (SetAttributes(stored, op) &&
        op.def()->verify(builder_, op) == nullptr) {
      return op;
    }
    graph_.Erase(op);
    return {};
  }

  // False if the op cannot stand for the operator's options.
  bool SetAttributes(const StoredOperator& stored, Op op) {
    const OperatorKind& kind = stored.kind;
    const int num_inputs = stored.inputs.size();
    const int usual = kind.builtin->drops_omitted_inputs
                          ? CountUpToLastPresent(op.operands())
                          : op.num_operands();
    MemoKey key(&kind, stored.lowest_version, num_inputs, usual);
    AddTypesThatOptionsTell(op, key);
    const auto read = [&]() -> std::optional<OpAttributes> {
      Record record = RecordOf(stored);
      if (num_inputs != usual) record.SetInt("num_inputs", num_inputs);
      if (!ReadOptions(encoding_, *kind.builtin, record, op)) return {};
      op.SetAttr(kOperatorAttr, record.ToAttrOrNull());
      return OpAttributes{{op.slots().begin(), op.slots().end()},
                          op.discardable()};
    };
    const std::optional<OpAttributes>& attrs = model_.attributes.Get(key, read);
    if (!attrs) return false;
    for (int i = 0; i < op.slots().size(); ++i) op.set_attr(i, attrs->slots[i]);
    op.set_discardable(attrs->discardable);
    if (kind.type_slot >= 0 && op.num_results() == 1) {
      op.set_attr(kind.type_slot, Attr::OfType(op.result().type()));
    }
    return true;
  }

  Value Constant(Dense list) {
    const Op op = CreateConstant(graph_, encoding_, list.type(), list);
    block_->Append(op);
    return op.result();
  }

  Op CreateSealed(const StoredOperator& stored) {
    const std::string name = std::string(kSealedPrefix) +=
        encoding_[stored.kind.builtin->name];
    const Op op = graph_.Create(context_.GetOp(name), ValuesOf(stored.inputs),
                                TypesOf(stored.outputs));
    op.SetAttr(kOperatorAttr, RecordOf(stored).ToAttrOrNull());
    return op;
  }

  ModelReading& model_;
  const Encoding& encoding_;
  Graph& graph_;
  Context& context_;
  Builder builder_;
  const SubgraphTables& subgraph_;
  Span<OperatorRow> operators_;
  std::vector<FileTensor> tensors_;
  Block* block_ = nullptr;
  Value omitted_;
  StringSink quoted_;
  const Attr tensors_attr_ = Attr::String(context_, kTensorsAttr);
};

}  // namespace

absl::StatusOr<Op> ReadSubgraph(ModelReading& model,
                                const SubgraphTables& subgraph,
                                std::string_view name, bool is_entry) {
  absl::StatusOr<std::vector<FileTensor>> tensors =
      model.tensors.Read(subgraph.tensors);
  if (!tensors.ok()) return tensors.status();
  return SubgraphReader(model, subgraph, *std::move(tensors))
      .Run(name, is_entry);
}

}  // namespace graft::tflite
