// .tflite files, at the level of their tables. Damaged ones are made by editing
// the tables of a good one.
#include "graft/engine/tflite/tflite.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <deque>
#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <vector>

#include "absl/strings/numbers.h"
#include "absl/strings/str_split.h"
#include "graft/engine/text/parser.h"
#include "graft/engine/text/printer.h"
#include "graft/engine/tflite/pack.h"
#include "graft/engine/tflite/record.h"
#include "graft/engine/tflite/schema.h"
#include "graft/engine/tflite/unpack.h"
#include "graft/engine/tflite/verify.h"
#include "graft/engine/tools/tflite_tool.h"
#include "graft/patterns/tfl/encoding.h"
#include "graft/runtime/ir/dense.h"
#include "graft/runtime/ir/verifier.h"

namespace graft::tflite {
namespace {

using ::graft::tfl::kEncoding;
using ::testing::HasSubstr;

// Tensors: 0 x, 1 weights, 2 sum, 3 y.
constexpr char kModel[] = R"(
  func.func @main(%x: tensor<3xf32>) -> tensor<3xf32> attributes {
      tf.entry_function = {inputs = "x", outputs = "y"}, tf_saved_model.exported_names = ["run"]} {
    %w = arith.constant dense<[1.0, 2.0, 3.0]> : tensor<3xf32> loc("weights")
    %0 = "tfl.add"(%x, %w) <{fused_activation_function = "RELU"}> : (tensor<3xf32>, tensor<3xf32>) -> tensor<3xf32> loc("sum")
    %1 = "tfl.exp"(%0) : (tensor<3xf32>) -> tensor<3xf32>
    return %1 : tensor<3xf32>
  })";

class TfliteTest : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(TfliteTool("").LoadOps(context_).ok()); }

  static std::string Write(const Graph& graph) {
    StringSink sink;
    std::vector<Diagnostic> warnings;
    EXPECT_EQ(WriteTflite(graph, kEncoding, sink, warnings), absl::OkStatus());
    return sink.Take();
  }
  std::string FileOf(std::string_view text) {
    return Write(*ParseText(context_, text).value());
  }
  absl::StatusOr<std::unique_ptr<Graph>> Read(
      std::string_view file, const Encoding& encoding = kEncoding) {
    return ReadTflite(context_, Source::FromBytes(file), encoding);
  }
  std::string FaultOf(std::string_view file,
                      const Encoding& encoding = kEncoding) {
    return std::string(Read(file, encoding).status().message());
  }

  Attr TablesOf(std::string_view file) {
    const std::shared_ptr<const Source> source = Source::FromBytes(file);
    context_.Retain(source);
    EXPECT_TRUE(VerifyTables(kEncoding, source->bytes()).ok());
    const ModelTables model = Unpack(context_, kEncoding, source->bytes());
    std::vector<Attr> subgraphs;
    for (const SubgraphTables& subgraph : model.subgraphs)
      subgraphs.push_back(Whole(subgraph));
    return Record(context_, model.record)
        .SetList("subgraphs", subgraphs)
        .ToAttr();
  }
  // One record, with its rows in it.
  Attr Whole(const SubgraphTables& subgraph) {
    std::vector<Attr> tensors;
    for (const auto& [rest, name, buffer] : subgraph.tensors) {
      Record tensor(context_, rest);
      if (name) tensor.SetString("name", *name);
      tensors.push_back(tensor.SetInt("buffer", buffer).ToAttr());
    }
    std::vector<Attr> operators;
    for (const auto& [rest, inputs, outputs] : subgraph.operators) {
      using List = std::vector<int64_t>;
      operators.push_back(
          Record(context_, rest)
              .SetInts("inputs", List(inputs.begin(), inputs.end()))
              .SetInts("outputs", List(outputs.begin(), outputs.end()))
              .ToAttr());
    }
    return Record(context_, subgraph.record)
        .SetList("tensors", tensors)
        .SetList("operators", operators)
        .ToAttr();
  }
  std::string Pack(Attr whole) {
    std::deque<std::vector<int32_t>> lists;
    const auto take_list = [&](Record& record, const char* name) {
      const Ints list = IntsOf(record.Take(name));
      return Span<int32_t>(lists.emplace_back(list.begin(), list.end()));
    };
    Record model(context_, whole);
    std::vector<SubgraphTables> subgraphs;
    for (const Attr stored : ElementsOf(model.Take("subgraphs"))) {
      Record record(context_, stored);
      SubgraphTables& subgraph = subgraphs.emplace_back();
      for (const Attr tensor : ElementsOf(record.Take("tensors"))) {
        Record rest(context_, tensor);
        TensorRow& row = subgraph.tensors.emplace_back();
        if (const Attr name = rest.Take("name")) row.name = name.string();
        row.buffer = IntOr(rest.Take("buffer"), 0);
        row.record = rest.ToAttr();
      }
      for (const Attr op : ElementsOf(record.Take("operators"))) {
        Record rest(context_, op);
        OperatorRow& row = subgraph.operators.emplace_back();
        row.inputs = take_list(rest, "inputs");
        row.outputs = take_list(rest, "outputs");
        row.record = rest.ToAttr();
      }
      subgraph.record = record.ToAttr();
    }
    StringSink sink;
    PackedFile(WriteTables(kEncoding, {model.ToAttr(), subgraphs}))
        .Write(sink, nullptr);
    return sink.Take();
  }

  // `path` is as in "subgraphs.0.name".
  static Attr At(Attr attr, const std::string& path) {
    for (const auto step : absl::StrSplit(path, '.')) {
      int index = 0;
      attr = absl::SimpleAtoi(step, &index) ? attr.elements()[index]
                                            : Get(attr, std::string(step));
    }
    return attr;
  }
  Attr With(Attr attr, const std::string& path, Attr value) {
    const size_t dot = path.find('.');
    const std::string step = path.substr(0, dot);
    if (dot != std::string::npos)
      value = With(At(attr, step), path.substr(dot + 1), value);
    if (!attr.Is(AttrKind::kArray))
      return WithEntry(context_, attr, step, value);
    std::vector<Attr> elements(attr.elements().begin(), attr.elements().end());
    elements[std::stoi(step)] = value;
    return Attr::Array(context_, elements);
  }
  std::string Edited(const std::string& path, std::string_view value) {
    return Pack(With(TablesOf(FileOf(kModel)), path,
                     ParseAttr(context_, value).value()));
  }

  Context context_;
};

TEST_F(TfliteTest, NamesEachFault) {
  const struct {
    const char* path;
    const char* value;
    const char* fault;
  } cases[] = {
      {"subgraphs.0.operators.0.inputs", "[0, 4]",
       "operator 0 (ADD): 'inputs': tensor 4 is out of range"},
      {"subgraphs.0.operators.1.outputs", "[-2]",
       "operator 1 (EXP): 'outputs': tensor -2 is out of range"},
      {"subgraphs.0.operators.1.intermediates", "[9]",
       "'intermediates': tensor 9 is out of range"},
      {"subgraphs.0.outputs", "[-1]",
       "subgraph 0: 'outputs': tensor -1 is out of range"},
      {"subgraphs.0.operators.1.opcode_index", "2",
       "operator 1: operator code 2 is out of range"},
      {"subgraphs.0.tensors.1.buffer", "9",
       "tensor 1 ('weights'): buffer 9 is out of range"},
      {"metadata.0.buffer", "9",
       "metadata 'min_runtime_version': buffer 9 is out of range"},
      {"signature_defs.0.subgraph_index", "1",
       "signature 'run': 'subgraph_index': subgraph 1 is out of range"},
      {"signature_defs.0.inputs.0.tensor_index", "4",
       "tensor 4 is out of range"},
      {"subgraphs.0.tensors.1.shape", "[4]",
       "tensor 1 ('weights'): its buffer has 12 bytes, but tensor<4xf32> needs "
       "16"},
      {"subgraphs.0.tensors.0.shape", "[1000000, 1000000, 1000000]",
       "tensor 0 ('x'): its shape has over"},
      {"subgraphs.0.operators.0.inputs", "[0, 3]",
       "it reads tensor 3 ('y') before operator 1 (EXP) computes it: the "
       "operators form a cycle"},
      {"subgraphs.0.operators.0.inputs", "[0, 2]",
       "the operators form a cycle"},
      {"subgraphs.0.operators.1.outputs", "[2]",
       "tensor 2 ('sum') is already an output of operator 0 (ADD)"},
      {"operator_codes.0.builtin_code", "9999",
       "builtin code 9999 is from a newer schema"},
      {"subgraphs.0.tensors.0.type", "100",
       "element type 100 is from a newer schema"},
  };
  for (const auto& [path, value, fault] : cases) {
    EXPECT_THAT(FaultOf(Edited(path, value)), HasSubstr(fault)) << path;
  }
}

TEST_F(TfliteTest, RefusesSlotsAndTablesOfANewerSchema) {
  const std::string file = FileOf(kModel);
  std::vector<Layout> layouts(kEncoding.layouts.begin(),
                              kEncoding.layouts.end());
  layouts[&LayoutOf(kEncoding, "AddOptions") - kEncoding.layouts.begin()]
      .fields.size = 0;
  Encoding older = kEncoding;
  older.layouts = layouts;
  EXPECT_THAT(FaultOf(file, older),
              HasSubstr("slot 0 of AddOptions is from a newer schema"));

  std::vector<Field> fields(kEncoding.fields.begin(), kEncoding.fields.end());
  for (Field& field : fields) {
    if (kEncoding[field.name].starts_with("builtin_options"))
      field.cases.size = 1;
  }
  older = kEncoding;
  older.fields = fields;
  EXPECT_THAT(FaultOf(file, older),
              HasSubstr("table type 11 is from a newer schema"));
}

TEST_F(TfliteTest, KeepsAnOptionOfANewerSchemaOnASealedOp) {
  const std::string file = Edited(
      "subgraphs.0.operators.0.builtin_options.fused_activation_function",
      "42");
  const std::unique_ptr<Graph> graph = Read(file).value();
  EXPECT_THAT(ToString(*graph), HasSubstr("tflite.ADD"));
  EXPECT_EQ(Write(*graph), file);
}

TEST_F(TfliteTest, RefusesEveryTruncationThatCutsMoreThanPadding) {
  const std::string file = FileOf(kModel);
  for (size_t size = 0; size < file.size() - kBytesAlignment; ++size) {
    EXPECT_FALSE(Read(file.substr(0, size)).ok()) << size;
  }
}

TEST_F(TfliteTest, RefusesOrKeepsFilesWithRandomDamage) {
  const std::string good(
      Source::Open("test/tflite/Inputs/tensorflow.tflite").value()->bytes());
  std::mt19937 random(1);
  int num_read = 0;
  for (int trial = 0; trial < 2000; ++trial) {
    std::string file = good;
    file[random() % file.size()] =
        static_cast<char>(random() % 2 == 0 ? random() % 8 : random());
    const absl::StatusOr<std::unique_ptr<Graph>> graph = Read(file);
    if (!graph.ok()) continue;
    ++num_read;
    ASSERT_FALSE(Verify(**graph)) << trial;
    ASSERT_EQ(FileOf(ToString(**graph)), Write(**graph)) << trial;
  }
  EXPECT_GT(num_read, 200);
  EXPECT_LT(num_read, 1800);
}

TEST_F(TfliteTest, WritesTheTablesThatTensorFlowWrote) {
  const std::string file(
      Source::Open("test/tflite/Inputs/tensorflow.tflite").value()->bytes());
  // Buffers and operator codes may be numbered in any order.
  const auto contents = [&](Attr model) {
    std::vector<std::string> parts = {ToString(Get(model, "signature_defs"))};
    for (Attr subgraph : GetList(model, "subgraphs")) {
      for (Attr tensor : GetList(subgraph, "tensors")) {
        Record record(context_, tensor);
        const Attr buffer =
            GetList(model, "buffers")[IntOr(record.Take("buffer"), 0)];
        if (record.Get("quantization").entries().empty())
          record.Take("quantization");
        parts.push_back(ToString(record.Merge(buffer).ToAttr()));
      }
      for (Attr op : GetList(subgraph, "operators")) {
        Record record(context_, op);
        const Attr code = GetList(
            model, "operator_codes")[IntOr(record.Take("opcode_index"), 0)];
        parts.push_back(ToString(record.Merge(code).ToAttr()));
      }
    }
    return parts;
  };
  EXPECT_EQ(contents(TablesOf(Write(*Read(file).value()))),
            contents(TablesOf(file)));
}

// Some value for a field of options, other than its default.
Attr DrawValue(Context& context, const Field& field, std::mt19937& random) {
  if (field.form == Field::Form::kString) return Attr::String(context, "text");
  if (field.form == Field::Form::kBytes) return ReferToBytes(context, "bytes");
  if (field.role == Field::Role::kSubgraph) {
    return field.form == Field::Form::kVector ? Int32Vector(context, {0, 0})
                                              : Attr();
  }
  const int64_t bits = field.scalar == TypeKind::kI1
                           ? 1 - field.default_value
                           : 3 + static_cast<int>(random() % 3);
  if (field.form == Field::Form::kScalar)
    return ScalarToAttr(context, kEncoding, field, bits);
  return Dense::Array(Type::Get(context, field.scalar),
                      {reinterpret_cast<const char*>(&bits),
                       static_cast<size_t>(ByteWidth(field.scalar))});
}

TEST_F(TfliteTest, KeepsEveryTableOfOptionsByWayOfText) {
  const Attr model = TablesOf(FileOf(kModel));
  const std::string op = "subgraphs.0.operators.1.";
  std::mt19937 random(1);
  for (const std::string slot : {"builtin_options", "builtin_options_2"}) {
    const Field* field =
        FindField(kEncoding, LayoutOf(kEncoding, "Operator"), slot);
    for (const EnumCase& member : kEncoding[field->cases]) {
      if (member.layout == kNoEntry) continue;
      Record options(context_);
      for (const Field& option :
           kEncoding[kEncoding.layouts[member.layout].fields]) {
        options.Set(kEncoding[option.name],
                    DrawValue(context_, option, random));
      }
      const Attr name = Attr::String(context_, kEncoding[member.name]);
      const std::string file = Pack(With(With(model, op + slot + "_type", name),
                                         op + slot, options.ToAttr()));
      const Attr again = TablesOf(FileOf(ToString(*Read(file).value())));
      EXPECT_EQ(ToString(At(again, op + slot)), ToString(options.ToAttr()))
          << name.string();
    }
  }
}

TEST_F(TfliteTest, KeepsEveryBuiltinCode) {
  for (const Builtin& builtin : kEncoding.builtins) {
    const std::string file =
        Edited("operator_codes.1",
               absl::StrCat("{builtin_code = ", builtin.code, "}"));
    const Attr again = TablesOf(FileOf(ToString(*Read(file).value())));
    const Attr code = GetList(again, "operator_codes")[GetInt(
        At(again, "subgraphs.0.operators.1"), "opcode_index")];
    EXPECT_EQ(GetInt(code, "builtin_code"), builtin.code);
    EXPECT_EQ(GetInt(code, "deprecated_builtin_code"),
              std::min<int>(builtin.code, 127));
    EXPECT_EQ(GetInt(code, "version", 1), 1) << builtin.code;
  }
}

TEST_F(TfliteTest, GivesANewOpTheLowestVersionThatIsRight) {
  const auto transposing = [&](const std::string& type) {
    return TablesOf(FileOf(absl::StrCat(
        "func.func @main(%x: ", type,
        ", %p: tensor<?xi32>) {\n%0 = \"tfl.transpose\"(%x, %p) : (", type,
        ", tensor<?xi32>) -> ", type, "\nreturn\n}")));
  };
  const struct {
    const char* type;
    int version;
    const char* release;
  } cases[] = {{"tensor<1xf32>", 1, "1.6.0"},
               {"tensor<1x!quant.uniform<i8:f32, 0.5>>", 2, "1.14.0"},
               {"tensor<1x1x1x1x1xi1>", 4, "2.3.0"}};
  for (const auto& [type, version, release] : cases) {
    const Attr model = transposing(type);
    EXPECT_EQ(GetInt(At(model, "operator_codes.0"), "version", 1), version);
    EXPECT_STREQ(std::string(StoredBytes(At(model, "buffers.1.data"))).c_str(),
                 release);
  }
}

TEST_F(TfliteTest, TellsAKernelOn16BitsOfANarrowBias) {
  const Attr model = TablesOf(FileOf(R"(
    !x = tensor<1x1x!quant.uniform<i16:f32, 0.5>>
    !w = tensor<1x1x!quant.uniform<i8:f32, 0.5>>
    !b = tensor<1x!quant.uniform<i32:f32, 0.25>>
    func.func @main(%x: !x, %w: !w, %b: !b) {
      %0 = "tfl.fully_connected"(%x, %w, %b) <{fused_activation_function = "NONE", keep_num_dims = false, weights_format = "DEFAULT"}> : (!x, !w, !b) -> !x
      return
    })"));
  const std::string path =
      "subgraphs.0.operators.0.builtin_options.quantized_bias_type";
  EXPECT_EQ(StringOf(At(model, path)), "INT32");
  const std::string untold =
      Pack(With(model, path, Attr::String(context_, "FLOAT32")));
  EXPECT_FALSE(At(TablesOf(Write(*Read(untold).value())), path));
}

TEST_F(TfliteTest, SharesAndAlignsWeightsByWayOfText) {
  std::string weights(400, 'w');
  weights[0] = 'v';
  Attr model = With(TablesOf(FileOf(kModel)), "buffers.1.data",
                    Attr::String(context_, weights));
  const Attr tensor = With(At(model, "subgraphs.0.tensors.1"), "shape",
                           Int32Vector(context_, {100}));
  model = With(With(model, "subgraphs.0.tensors.1", tensor),
               "subgraphs.0.tensors.0", tensor);
  model = With(model, "subgraphs.0.inputs", Int32Vector(context_, {}));
  const std::string file = FileOf(ToString(*Read(Pack(model)).value()));
  EXPECT_EQ(file.find(weights) % kBytesAlignment, 0);
  EXPECT_EQ(file.find(weights), file.rfind(weights));
}

TEST_F(TfliteTest, KeepsApartOperatorsThatAreAlmostAlike) {
  const char* types[] = {"tensor<2xf32>",
                         "tensor<2xi32>",
                         "tensor<2xi64>",
                         "tensor<?xf32>",
                         "tensor<1x1x1x1x2xf32>",
                         "tensor<2x!quant.uniform<i8:f32, 0.5>>",
                         "tensor<2x!quant.uniform<i8:f32, 0.5:1>>"};
  std::mt19937 random(1);
  std::string all;
  std::vector<std::string> alone;
  for (int i = 0; i < 100; ++i) {
    const char* type = types[random() % std::size(types)];
    const std::string function =
        absl::StrCat("func.func @f", i, "(%x: ", type, ") {\n%0 = \"tfl.",
                     random() % 2 == 0 ? "add" : "mul",
                     "\"(%x, %x) <{fused_activation_function = \"",
                     random() % 2 == 0 ? "NONE" : "RELU", "\"}> : (", type,
                     ", ", type, ") -> ", type, "\nreturn\n}\n");
    all += function;
    alone.push_back(FileOf(function));
  }
  const auto contents = [&](Attr model, int index) {
    const Attr subgraph = GetList(model, "subgraphs")[index];
    Record op(context_, At(subgraph, "operators.0"));
    const Attr code =
        GetList(model, "operator_codes")[IntOr(op.Take("opcode_index"), 0)];
    return ToString(
        op.Merge(code).Set("tensors", Get(subgraph, "tensors")).ToAttr());
  };
  const Attr model = TablesOf(Write(*Read(FileOf(all)).value()));
  for (int i = 0; i < std::ssize(alone); ++i) {
    EXPECT_EQ(contents(model, i), contents(TablesOf(alone[i]), 0));
  }
}

TEST_F(TfliteTest, StoresEqualZeroPointsOnce) {
  const std::string file = FileOf(R"(
    func.func @main(%x: tensor<2x!quant.uniform<i8:f32:0, {0.5:77, 0.25:78}>>,
                    %y: tensor<2x!quant.uniform<i8:f32:0, {2.0:77, 4.0:78}>>) {
      return
    })");
  const std::vector<int64_t> zero_points = {77, 78};
  EXPECT_EQ(file.find(RawBytes(zero_points)) % sizeof(int64_t), 0);
  EXPECT_EQ(file.find(RawBytes(zero_points)),
            file.rfind(RawBytes(zero_points)));
  EXPECT_THAT(ToString(*Read(file).value()),
              HasSubstr("{2.000000e+00:77,4.000000e+00:78}"));
}

// Leaves holes for runs of zeros, so that a huge file takes no time or room.
class SparseFile final : public Sink {
 public:
  explicit SparseFile(const std::string& path)
      : Sink(kBufferSize), file_(path) {}
  ~SparseFile() override {
    Flush();
    file_.put('\0');
  }

 private:
  static constexpr size_t kBufferSize = 1 << 16;

  void Deliver(std::string_view bytes) override {
    if (bytes.size() > kBufferSize && bytes.front() == '\0' &&
        bytes.substr(1) == bytes.substr(0, bytes.size() - 1)) {
      file_.seekp(std::ssize(bytes), std::ios::cur);
    } else {
      file_ << bytes;
    }
  }

  std::ofstream file_;
};

TEST_F(TfliteTest, WritesAndReadsAModelAbove2Gigabytes) {
  const std::string path =
      absl::StrCat(testing::TempDir(), "graft-", getpid(), ".tflite");
  const std::unique_ptr<Graph> graph = ParseText(context_, R"(
    func.func @main() -> (tensor<540000000xf32>, tensor<100xi32>) {
      %0 = arith.constant dense<0.0> : tensor<540000000xf32>
      %1 = arith.constant dense<7> : tensor<100xi32>
      return %0, %1 : tensor<540000000xf32>, tensor<100xi32>
    })")
                                           .value();
  std::vector<Diagnostic> warnings;
  {
    SparseFile file(path);
    ASSERT_TRUE(WriteTflite(*graph, kEncoding, file, warnings).ok());
  }
  const std::shared_ptr<const Source> source = Source::Open(path).value();
  std::filesystem::remove(path);
  const std::unique_ptr<Graph> again =
      ReadTflite(context_, source, kEncoding).value();
  const Op results = again->body().front().region().front()->back();
  EXPECT_EQ(SizeInBytes(results.operand(0).constant()), 2160000000);
  EXPECT_EQ(Dense::From(results.operand(1).constant()).IntAt(99), 7);
}

}  // namespace
}  // namespace graft::tflite
