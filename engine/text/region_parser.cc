// The part of OpParser that reads regions, blocks and their labels.
#include "graft/engine/text/op_parser.h"
#include "graft/engine/text/successors.h"

namespace graft::text {

void OpParser::EnterRegion(const OpInfo& parent) {
  const bool is_module = &parent == &graph_.module().info();
  names_.EnterRegion(
      /*isolated=*/is_module || (parent.traits & kIsolatedFromAbove) != 0,
      /*unordered=*/is_module || parent.def == nullptr);
}

void OpParser::ParseRegion(const OpInfo& parent, Region& region) {
  // The outermost module may be implicit, so it does not count.
  const Scanner::Nested nested(
      in_, region_depth_++ > 0 || &parent != &graph_.module().info());
  EnterRegion(parent);
  ParseBlocks(region);
  names_.ExitRegion();
  --region_depth_;
}

void OpParser::ParseBlocks(Region& region, const Arguments* entry) {
  const size_t first_branch = branches_.size();
  Labels labels;
  in_.Expect("{");
  Block* block = nullptr;
  int num_blocks = 0;
  if (entry != nullptr && in_.Peek() == '^') {
    in_.Fail(in_.position(),
             "the op names its arguments, so its first block has no "
             "label");
  } else if (entry != nullptr || (in_.Peek() != '^' && in_.Peek() != '}')) {
    block = AddBlock(region, entry != nullptr ? *entry : Arguments());
    ++num_blocks;
  }
  while (in_.Peek() != '}' && !in_.AtEnd()) {
    if (in_.Peek() == '^') {
      block = ParseBlockHeader(region, labels, num_blocks++);
    } else {
      ParseOp(*block);
    }
  }
  in_.Expect("}");
  ResolveBranches(first_branch, labels);
}

// ^name(%a: type, ...):
Block* OpParser::ParseBlockHeader(Region& region, Labels& labels, int number) {
  const std::string_view label = ParseLabel();
  if (!labels.emplace(label, number).second) {
    in_.Fail(label.data(), "redefinition of block ", Quote(label));
  }
  Arguments arguments;
  if (in_.Accept("(")) {
    in_.ReadList(")", [&] {
      const ValueNames::Name name = names_.ReadName();
      arguments.names.push_back(name);
      in_.Expect(": ");
      arguments.types.push_back(types_.Parse());
      arguments.locations.push_back(ParseLocation(name.at));
    });
  }
  in_.Expect(":");
  return AddBlock(region, arguments);
}

Block* OpParser::AddBlock(Region& region, const Arguments& arguments) {
  Block* block = graph_.AddBlock(region, arguments.types, arguments.locations);
  names_.EnterBlock();
  for (int i = 0; i < block->arguments().size(); ++i) {
    names_.Define(arguments.names[i], block->arguments()[i]);
  }
  return block;
}

std::string_view OpParser::ParseLabel() {
  const char* start = in_.Next();
  if (!in_.Accept("^")) in_.FailExpecting("a block, such as ^bb1");
  in_.ReadSuffix();
  return in_.Since(start);
}

void OpParser::ResolveBranches(size_t first, const Labels& labels) {
  const Type index = Type::Get(context_, TypeKind::kIndex);
  for (size_t i = first; i < branches_.size(); ++i) {
    std::vector<Attr> numbers;
    for (std::string_view label : branches_[i].labels) {
      const auto found = labels.find(label);
      if (found == labels.end()) {
        in_.Fail(label.data(), "undefined block ", Quote(label));
      } else if (found->second == 0) {
        in_.Fail(label.data(), "a branch cannot go to a region's first block");
      } else {
        numbers.push_back(Attr::Int(index, found->second));
      }
    }
    const Op op = branches_[i].op;
    op.set_discardable(WithEntry(context_, op.discardable(), kSuccessorsName,
                                 Attr::Array(context_, numbers)));
  }
  branches_.resize(first);
}

}  // namespace graft::text
