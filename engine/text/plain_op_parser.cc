// OpParser's shortcut for the kind of line that nearly all of a large file is:
//
//   %2 = "dialect.op"(%0, %1) <{...}> {...} : (T, U) -> V
//
// It takes only a line that is spaced as printers space it and that, up to its
// result type, is made of pieces that were seen before. So it looks things up
// and reports no errors. Any other line is left, untouched, to ParseAnyOp, but
// for a custom form, which keeps the name that was read.
#include "graft/engine/text/op_parser.h"

namespace graft::text {

bool OpParser::ParsePlainOp(Block& block) {
  constexpr int kMaxOperands = 8;
  const char* at = in_.position();
  Value* result = names_.TakeNumbered(at);
  if (result == nullptr || !Take(at, " = ")) return false;
  const ValueNames::Name name = {result, in_.position()};
  const char* place = at;
  if (*at != '"') {
    in_.Seek(at);
    result_names_.push_back({name, 1});
    ParseAfterNames(block, result_names_.size() - 1);
    return true;
  }
  const OpInfo* info = op_names_.Take(in_, at);
  if (info == nullptr) return false;

  ValueStorage* operands[kMaxOperands];
  int num_operands = 0;
  if (*at != ')') {
    do {
      const Value* operand = names_.TakeNumbered(at);
      if (operand == nullptr || !*operand || num_operands == kMaxOperands) {
        return false;
      }
      operands[num_operands++] = operand->storage();
    } while (Take(at, ", "));
  }

  Attr properties;
  Attr dict;
  if (!Take(at, ") : (")) {
    if (!Take(at, ") ")) return false;
    if (Take(at, "<")) {
      properties = attrs_.TakeKnownDict(at);
      if (!properties || !Take(at, "> ")) return false;
    }
    if (*at == '{') {
      dict = attrs_.TakeKnownDict(at);
      if (!dict || !Take(at, " ")) return false;
    }
    if (!Take(at, ": (")) return false;
  }

  for (int i = 0; i < num_operands; ++i) {
    if (i > 0 && !Take(at, ", ")) return false;
    if (!in_.TakeText(at, operands[i]->type.text())) return false;
  }
  if (!Take(at, ") -> ") || !StartsIdentifier(*at)) return false;
  in_.Seek(at);
  const Type type = types_.Parse();

  const Op op = graph_.Allocate(*info, num_operands, 1, 0);
  op.set_location(Graph::LocationAt(in_.OffsetOf(place)));
  op.result().set_type(type);
  for (int i = 0; i < num_operands; ++i) {
    op.use(i).value = Value(operands[i]);
    op.use(i).Link();
  }
  if (properties || dict) SetAttrs(place, op, properties, dict);
  names_.Define(name, op.result());
  Append(place, op, block);
  return true;
}

}  // namespace graft::text
