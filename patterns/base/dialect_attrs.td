// The attributes and types that a dialect defines.
#ifndef GRAFT_BASE_DIALECT_ATTRS_TD
#define GRAFT_BASE_DIALECT_ATTRS_TD

include "base/attrs.td"
include "base/op.td"

let header = "graft/runtime/forms/dialect_attr.h" in {
  class IsNamed<ExprType what, string name>
      : Fn<BoolT, (ins what:$x), "graft::IsNamed($x, \"" # name # "\")">;
  class PartAt<string name, int index>
      : Fn<AttrT, (ins AttrT:$attr), "graft::PartOf($attr, \"" # name # "\", " # index # ")">;
  class FromParts<string name, int count>
      : Fn<AttrT, !dag(ins, !listsplat(AttrT, count), !foreach(i, !range(count), "part" # i)),
           "graft::MakeDialectAttr($_builder, \"" # name # "\", {$0...})">;
}

class DialectDef<Dialect dialect_> : CppClassFields {
  Dialect dialect = dialect_;
  string mnemonic = "";
  string fullName = dialect.name # "." # mnemonic;
  dag parameters = (ins);
  string assemblyFormat = ?;
  bit hasCustomAssemblyFormat = 0;
  // As in base/mlir_only.td.
  string cppNamespace = "";
  bit genVerifyDecl = 0;
}

// `#dialect.mnemonic<...>`. Its `parameters` are attributes, which its
// `assemblyFormat` writes. With `hasCustomAssemblyFormat` it is carried as text.
class AttrDef<Dialect dialect, string name, list<Trait> traits = []> : Attr<TruePred>, DialectDef<dialect> {
  let predicate = Holds<(IsNamed<AttrT, fullName> $_self)>;
  let summary = "#" # fullName;
  let syntax = "Dialect";
}

// Rules read and build it as they do its only part.
class OnePartAttr<Dialect dialect, string name, Attr part> : AttrDef<dialect, name> {
  let mnemonic = name;
  let parameters = (ins part:$value);
  let assemblyFormat = "`<` $value `>`";
  let readsAs = part.readsAs;
  let builtFrom = part.builtFrom;
  let build = (FromParts<dialect.name # "." # name, 1> part.build);
  let cases = part.cases;
}

// A part that is written `a, b`, with no brackets of its own.
class ListParameter<Attr element> : DerivedFrom<ArrayAttr, ArrayAttr.predicate> {
  Attr elementAttr = element;
  let syntax = "BareList";
}
class NumbersParameter<Type element> : DenseArrayAttrOf<element> {
  let syntax = "BareList";
}

// One part of an attribute, as in `(Part<My_WindowAttr, "size"> $window)`.
class PlacesOfPart<AttrDef attr, string name> {
  list<int> places = !filter(i, !range(!size(attr.parameters)), !eq(!getdagname(attr.parameters, i), name));
  assert !not(!empty(places)), "#" # attr.fullName # " has no part '" # name # "'";
}
class Part<AttrDef attr, string name>
    : PartAt<attr.fullName, !foldl(0, PlacesOfPart<attr, name>.places, none, i, i)>;

def AsGiven : Fn<AttrT, (ins AttrT:$attr), "$attr">;

// Builds one, as in `(Make<My_WindowAttr> 3, [1, 1])`, from what each of its
// parts is built from.
class BuildPart<Attr kind>
    : Define<(ins kind.builtFrom:$_self), !if(!eq(kind.builtFrom, AttrT), (AsGiven $_self), kind.build)>;
class MakeOfKinds<string name, list<Attr> kinds, list<string> names>
    : Define<!dag(ins, !foreach(kind, kinds, kind.builtFrom), names),
             !dag(FromParts<name, !size(kinds)>,
                  !foreach(i, !range(!size(kinds)), !dag(BuildPart<kinds[i]>, ?, [names[i]])), ?)>;
class Make<AttrDef attr>
    : MakeOfKinds<attr.fullName,
                  !foreach(i, !range(!size(attr.parameters)), !getdagarg<Attr>(attr.parameters, i)),
                  !foreach(i, !range(!size(attr.parameters)), !getdagname(attr.parameters, i))>;

// `!dialect.mnemonic<...>`, which Graft carries as text.
class TypeDef<Dialect dialect, string name, list<Trait> traits = []> : Type<TruePred>, DialectDef<dialect> {
  let predicate = Holds<(IsNamed<TypeT, fullName> $_self)>;
  let summary = "!" # fullName;
  let build = !if(!and(!empty(parameters), !not(hasCustomAssemblyFormat)), (TypeNamed<"!" # fullName>), ?);
}

#endif // GRAFT_BASE_DIALECT_ATTRS_TD
