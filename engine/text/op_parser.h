// Parses ops and regions into a graph, and verifies each op as it is made.
#ifndef GRAFT_ENGINE_TEXT_OP_PARSER_H_
#define GRAFT_ENGINE_TEXT_OP_PARSER_H_

#include <memory>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "graft/engine/text/attr_parser.h"
#include "graft/engine/text/scanner.h"
#include "graft/engine/text/text_cache.h"
#include "graft/engine/text/value_names.h"
#include "graft/runtime/ir/builder.h"
#include "graft/runtime/ir/graph.h"
#include "graft/runtime/ir/hashing.h"

namespace graft::text {

class FormParser;

class OpParser {
 public:
  OpParser(Graph& graph, Scanner& in, AttrParser& attrs);
  ~OpParser();

  // Appends the op at the cursor to `block`.
  void ParseOp(Block& block) {
    if (!ParsePlainOp(block)) ParseAnyOp(block);
    in_.ReleaseBehind();
  }
  // Checks what could not be checked before the end of the text.
  void Finish();
  // Checks an op whose regions have been read.
  void CheckRegions(Op op);

 private:
  friend class FormParser;

  // An op that is being read. Ops nest, so its result names and operands are on
  // the parser's stacks, from these places on.
  struct Pending {
    const OpInfo* info;
    const char* at;
    size_t first_name;
    size_t first_operand;
  };
  struct ResultName {
    ValueNames::Name name;
    int count;
  };
  struct Arguments {
    std::vector<ValueNames::Name> names;
    std::vector<Type> types;
    std::vector<Location> locations;
  };
  struct Branch {
    Op op;
    std::vector<std::string_view> labels;
  };
  using Labels = std::unordered_map<std::string_view, int>;

  // In plain_op_parser.cc.
  bool ParsePlainOp(Block& block);

  // The generic form, in op_parser.cc. A function that gives an op gives null
  // after an error.
  void ParseAnyOp(Block& block);
  void ParseAfterNames(Block& block, size_t first_name);
  void ParseResultNames();
  void BindResults(const Pending& pending, Op op);
  const OpInfo& ParseQuotedName();
  Op ParseGeneric(const Pending& pending);
  void ParseOperand();
  Attr ParseProperties();
  Attr ParseOptionalDict();
  // `(inputs) -> results`, with the cursor past the first parenthesis.
  void ParseSignature(const Pending& pending);
  void ParseOperandType(size_t operand);
  // The value that the use at `at` has, given that its type is `type`.
  Value Typed(Value value, const char* at, Type type);
  Op Create(const Pending& pending, Attr properties, Attr dict,
            int num_regions = 0);
  void SetAttrs(const char* at, Op op, Attr properties, Attr dict);
  // Puts the op, which stands at `at`, in its block, and verifies it.
  void Append(const char* at, Op op, Block& block);
  void Verify(const char* at, Op op);
  Location ParseLocation(const char* place);

  // Regions, in region_parser.cc.
  void EnterRegion(const OpInfo& parent);
  // From `{` on. A function's header may have named the `entry` arguments.
  void ParseBlocks(Region& region, const Arguments* entry = nullptr);
  void ParseRegion(const OpInfo& parent, Region& region);
  Block* ParseBlockHeader(Region& region, Labels& labels, int number);
  Block* AddBlock(Region& region, const Arguments& arguments);
  std::string_view ParseLabel();
  void ResolveBranches(size_t first, const Labels& labels);

  // Custom forms, in custom_form_parser.cc. All but two are FormParser's.
  Op ParseCustom(Pending& pending);
  Op ParseModule(const Pending& pending);
  Op ParseFunction(const Pending& pending);
  Op ParseByForm(const Pending& pending);
  void ParseFunctionArguments(Arguments& arguments, std::vector<Attr>& attrs);
  void ParseFunctionResults(std::vector<Type>& types, std::vector<Attr>& attrs);
  Op CreateWithRegion(const Pending& pending, Region& region, Attr dict);

  Graph& graph_;
  Context& context_;
  Scanner& in_;
  AttrParser& attrs_;
  TypeParser& types_;
  Builder builder_;
  ValueNames names_;
  TextCache<const OpInfo*, '('> op_names_;
  absl::flat_hash_map<std::string_view, const OpInfo*, TextHash> bare_names_;
  int region_depth_ = 0;
  std::vector<std::unique_ptr<FormParser>> form_parsers_;  // By depth.
  size_t form_depth_ = 0;

  std::vector<ResultName> result_names_;
  // An operand is null until its type is read, if it is not defined yet.
  std::vector<Value> operands_;
  std::vector<const char*> operand_places_;
  // Of the innermost pending op: they come after its regions.
  std::vector<Type> result_types_;
  std::vector<NamedAttr> discardable_;
  std::vector<Branch> branches_;
  // These may be defined at the end of the text.
  std::vector<std::string_view> location_aliases_;
};

}  // namespace graft::text

#endif  // GRAFT_ENGINE_TEXT_OP_PARSER_H_
