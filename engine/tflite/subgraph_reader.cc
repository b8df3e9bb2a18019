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

namespace graft::tflite {
namespace {

// One operator, on its way to an op.
struct StoredOperator {
  const Builtin& builtin;
  Ints inputs;
  Ints outputs;
  Usage usage;
  Record remainder;
};

class SubgraphReader {
 public:
  SubgraphReader(ModelReading& model, Attr subgraph,
                 std::vector<FileTensor> tensors)
      : model_(model),
        encoding_(model.encoding),
        graph_(model.graph),
        context_(graph_.context()),
        builder_(context_),
        subgraph_(subgraph),
        operators_(GetList(subgraph, "operators")),
        tensors_(std::move(tensors)) {}

  absl::StatusOr<Op> Run(std::string_view name, bool is_entry) {
    if (absl::Status status = FindWriters(); !status.ok()) return status;
    const Op function = BeginFunction(name, is_entry);
    for (int i = 0; i < operators_.size(); ++i) {
      const absl::Status status = ReadOperator(i);
      if (!status.ok()) return Within(status, DescribeOperator(i));
    }
    const std::vector<Value> results = ValuesOf(GetInts(subgraph_, "outputs"));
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
  Attr CodeOf(int number) const {
    const int64_t index = GetInt(operators_[number], "opcode_index");
    return index < model_.operator_codes.size() ? model_.operator_codes[index]
                                                : Attr();
  }

  std::string DescribeOperator(int number) const {
    const Attr code = CodeOf(number);
    const Builtin* builtin = FindBuiltin(encoding_, BuiltinCode(code));
    if (!code || builtin == nullptr) return absl::StrCat("operator ", number);
    return absl::StrCat("operator ", number, " (",
                        std::string(encoding_[builtin->name]), ")");
  }

  std::string Describe(int64_t index) const {
    return DescribeTensor(index, tensors_[index].record);
  }

  absl::Status CheckIndices(Attr record, std::string_view field,
                            bool may_omit) const {
    for (int64_t index : GetInts(record, field)) {
      if (may_omit && index == kOmitted) continue;
      const absl::Status status = CheckTensorIndex(index, std::ssize(tensors_));
      if (!status.ok()) return Within(status, "'", field, "'");
    }
    return absl::OkStatus();
  }

  absl::Status SetWriter(const Ints& indices, int writer) {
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
    absl::Status status = CheckIndices(subgraph_, "inputs", false);
    status.Update(CheckIndices(subgraph_, "outputs", false));
    if (!status.ok()) return status;
    status = SetWriter(GetInts(subgraph_, "inputs"), FileTensor::kCaller);
    for (int i = 0; status.ok() && i < operators_.size(); ++i) {
      for (const char* field : {"inputs", "outputs", "intermediates"}) {
        status.Update(CheckIndices(operators_[i], field, true));
      }
      if (status.ok()) status = SetWriter(GetInts(operators_[i], "outputs"), i);
      if (!status.ok()) return Within(status, DescribeOperator(i));
    }
    for (FileTensor& tensor : tensors_) {
      if (tensor.writer == FileTensor::kNobody || !tensor.data) continue;
      tensor.is_plain = false;
      tensor.remainder =
          Record(context_, tensor.remainder).Set("data", tensor.data).ToAttr();
    }
    return status;
  }

  // Moves the tensors' remainders to the function, so that they outlast the ops
  // that compute them. Returns their labels.
  std::string ReadPorts(Op function, const Side& side, bool is_entry) {
    std::string labels;
    std::vector<Attr> remainders;
    for (int64_t index : GetInts(subgraph_, side.field)) {
      FileTensor& tensor = tensors_[index];
      const std::string_view name = GetString(tensor.record, "name");
      std::string label(name);
      std::ranges::replace(label, ',', '_');
      if (label.empty()) label = absl::StrCat("tensor_", index);
      absl::StrAppend(&labels, remainders.empty() ? "" : ",", label);

      Record remainder(context_, std::exchange(tensor.remainder, {}));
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
    const Ints inputs = GetInts(subgraph_, "inputs");
    function.SetAttr("sym_name", Attr::String(context_, name));
    block_ = graph_.AddBlock(function.region(), TypesOf(inputs));
    for (int i = 0; i < inputs.size(); ++i) {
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

    Record remainder(context_, subgraph_);
    for (const char* field : {"tensors", "inputs", "outputs", "operators"}) {
      remainder.Take(field);
    }
    if (!remainder.Get("name")) remainder.Set("unnamed", Attr::Unit(context_));
    if (remainder.GetString("name") == name) remainder.Take("name");
    function.SetAttr(kSubgraphAttr, remainder.ToAttrOrNull());
    return function;
  }

  std::vector<Type> TypesOf(const Ints& indices) const {
    std::vector<Type> types;
    for (int64_t index : indices) {
      types.push_back(index == kOmitted ? Type::Get(context_, TypeKind::kNone)
                                        : tensors_[index].type);
    }
    return types;
  }

  std::vector<Attr> RecordsOf(const Ints& indices) const {
    std::vector<Attr> records;
    for (int64_t index : indices) {
      records.push_back(index == kOmitted ? Attr() : tensors_[index].record);
    }
    return records;
  }

  std::vector<Value> ValuesOf(const Ints& indices) {
    std::vector<Value> values;
    for (int64_t index : indices) {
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
      Append(CreateSource(graph_, encoding_, tensor),
             {&tensor - tensors_.data()});
    }
    return tensor.value;
  }

  // Adds an op whose results are those tensors.
  void Append(Op op, const Ints& indices) {
    std::vector<Attr> remainders;
    bool has_remainder = false;
    for (int i = 0; i < indices.size(); ++i) {
      Attr remainder;
      if (indices[i] != kOmitted) {
        FileTensor& tensor = tensors_[indices[i]];
        tensor.value = op.result(i);
        remainder = tensor.remainder;
        if (i == 0) op.set_location(LocationOf(tensor));
      }
      has_remainder |= !!remainder;
      remainders.push_back(remainder ? remainder : Attr::Dict(context_, {}));
    }
    if (has_remainder)
      op.SetAttr(kTensorsAttr, Attr::Array(context_, remainders));
    block_->Append(op);
  }

  Location LocationOf(const FileTensor& tensor) {
    const std::string_view name = GetString(tensor.record, "name");
    if (name.empty()) return Location::kUnknown;
    text::WriteString(name, quoted_);
    return graph_.AddLocation(quoted_.Take(), Location::kUnknown);
  }

  absl::Status ReadOperator(int number) {
    const Attr code = CodeOf(number);
    if (!code) {
      return Fault("operator code ", GetInt(operators_[number], "opcode_index"),
                   " is out of range: there are ",
                   model_.operator_codes.size());
    }
    const Builtin* builtin = FindBuiltin(encoding_, BuiltinCode(code));
    if (builtin == nullptr) {
      return Fault("builtin code ", BuiltinCode(code),
                   " is from a newer schema than Graft knows");
    }
    const absl::StatusOr<Attr> record = MapIndices(
        context_, encoding_, LayoutOf(encoding_, "Operator"),
        operators_[number], Field::Role::kSubgraph, model_.subgraph_to_symbol);
    if (!record.ok()) return record.status();

    Record remainder(context_, *record);
    const Ints inputs = IntsOf(remainder.Take("inputs"));
    const Ints outputs = IntsOf(remainder.Take("outputs"));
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
    remainder.Take("opcode_index");
    for (const char* field :
         {"intermediates", "mutating_variable_inputs", "custom_options"}) {
      if (SizeInBytes(remainder.Get(field)) == 0) remainder.Take(field);
    }
    remainder.Set("custom_code", Get(code, "custom_code"));
    absl::Status status =
        ReadBytecode(context_, model_.file, remainder, model_.end);
    if (!status.ok()) return status;

    const Usage usage = {RecordsOf(inputs), RecordsOf(outputs),
                         remainder.Get("builtin_options")};
    RecordVersion(GetInt(code, "version", 1),
                  LowestVersion(encoding_, *builtin, usage), remainder);
    const StoredOperator stored = {*builtin, inputs, outputs, usage, remainder};
    const Op op = IsPlain(stored) ? CreateDefined(stored) : Op();
    Append(op ? op : CreateSealed(stored), outputs);
    return absl::OkStatus();
  }

  // Whether it computes its outputs from its inputs, as their types show them.
  bool IsPlain(const StoredOperator& stored) const {
    const auto is_plain = [&](int64_t index) {
      return index == kOmitted || tensors_[index].is_plain;
    };
    const Ints mutated =
        IntsOf(stored.remainder.Get("mutating_variable_inputs"));
    return stored.builtin.op.size > 0 &&
           std::ranges::all_of(stored.inputs, is_plain) &&
           std::ranges::all_of(stored.outputs, is_plain) &&
           std::ranges::count(mutated, 0) == mutated.size() &&
           !stored.remainder.Get("intermediates");
  }

  // Null if the op's definition does not admit the operator.
  Op CreateDefined(StoredOperator stored) {
    const OpInfo& info = context_.GetOp(encoding_[stored.builtin.op]);
    if (info.def == nullptr) return {};
    std::vector<Value> operands = ValuesOf(stored.inputs);
    const Field* option = FindOperandOption(encoding_, stored.builtin);
    if (option != nullptr) {
      const Attr list = Get(stored.usage.options, encoding_[option->name]);
      if (operands.size() == option->argument && list) {
        operands.push_back(Constant(Dense::From(list)));
      }
      // A kernel ignores such an operand unless it is a list.
      if (operands.empty() || operands.back().type().rank() != 1) return {};
    }
    if (std::ssize(operands) + 1 == info.def->operands.size()) {
      operands.push_back(Omitted());
    }
    const int usual = stored.builtin.drops_omitted_inputs
                          ? CountUpToLastPresent(operands)
                          : static_cast<int>(operands.size());
    if (stored.inputs.size() != usual) {
      stored.remainder.SetInt("num_inputs", stored.inputs.size());
    }

    const Op op = graph_.Create(info, operands, TypesOf(stored.outputs));
    if (!ReadOptions(encoding_, stored.builtin, stored.usage.outputs,
                     stored.remainder, op) ||
        info.def->verify(builder_, op) != nullptr) {
      block_->Append(op);
      graph_.Erase(op);
      return {};
    }
    op.SetAttr(kOperatorAttr, stored.remainder.ToAttrOrNull());
    return op;
  }

  Value Constant(Dense list) {
    const Op op = CreateConstant(graph_, encoding_, list.type(), list);
    block_->Append(op);
    return op.result();
  }

  Op CreateSealed(const StoredOperator& stored) {
    const std::string name = std::string(kSealedPrefix) +=
        encoding_[stored.builtin.name];
    const Op op = graph_.Create(context_.GetOp(name), ValuesOf(stored.inputs),
                                TypesOf(stored.outputs));
    op.SetAttr(kOperatorAttr, stored.remainder.ToAttrOrNull());
    return op;
  }

  ModelReading& model_;
  const Encoding& encoding_;
  Graph& graph_;
  Context& context_;
  Builder builder_;
  Attr subgraph_;
  Span<Attr> operators_;
  std::vector<FileTensor> tensors_;
  Block* block_ = nullptr;
  Value omitted_;
  StringSink quoted_;
};

}  // namespace

absl::StatusOr<Op> ReadSubgraph(ModelReading& model, Attr subgraph,
                                std::string_view name, bool is_entry) {
  absl::StatusOr<std::vector<FileTensor>> tensors =
      ReadTensors(model.graph.context(), model.encoding, model.buffers,
                  GetList(subgraph, "tensors"));
  if (!tensors.ok()) return tensors.status();
  return SubgraphReader(model, subgraph, *std::move(tensors))
      .Run(name, is_entry);
}

}  // namespace graft::tflite
