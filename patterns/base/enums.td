// Enumerations, under the names that ODS gives them. On its own, one is an
// integer attribute. EnumAttr makes it an attribute of a dialect.
#ifndef GRAFT_BASE_ENUMS_TD
#define GRAFT_BASE_ENUMS_TD

include "base/dialect_attrs.td"

// A custom form writes it as `text`.
class IntEnumAttrCase<Attr base, string symbol_, int number_, string text = symbol_>
    : ConstantAttr<base, !cast<string>(number_)> {
  string symbol = symbol_;
  string str = text;
  int number = number_;
}

class EnumInfo<list<IntEnumAttrCase> members> {
  list<IntEnumAttrCase> enumerants = members;
  // Between several flags. Empty where a value is just one of the cases.
  string separator = "";
  // As in base/mlir_only.td.
  string cppNamespace = "";
  bit genSpecializedAttr = 1;
  bit printBitEnumPrimaryGroups = 0;
}

class IntEnumAttr<Attr base, string s, list<IntEnumAttrCase> members>
    : DerivedFrom<base,
          And<[base.predicate,
               Holds<(Contains !foreach(m, members, m.number), (IntOf $_self))>]>, s>,
      EnumInfo<members> {
  let cases = !foreach(m, members, m.value);
  let syntax = "CaseNumber";
  let valueType = base.valueType;
}

def BitAnd : Fn<IntT, (ins IntT:$a, IntT:$b), "$a & $b"> {
  let summary = "The flags that both have.";
}
def BitOr : Fn<IntT, (ins IntT:$a, IntT:$b), "$a | $b"> {
  let summary = "The flags that either has.";
}
def HasFlags : Define<(ins IntT:$value, IntT:$flags), (Eq (BitAnd $value, $flags), $flags)> {
  let summary = "Whether the value has all of these flags.";
}
class UnionOfCases<list<IntEnumAttrCase> members> {
  int number = !foldl(0, members, flags, m, !or(flags, m.number));
}
class BitEnumAttr<Attr base, string s, list<IntEnumAttrCase> members>
    : DerivedFrom<base,
          And<[base.predicate, Holds<(HasFlags UnionOfCases<members>.number, (IntOf $_self))>]>, s>,
      EnumInfo<members> {
  let separator = "|";
  let syntax = "Flags";
  let valueType = base.valueType;
}

// An i32 attribute reads as signed.
class I32EnumAttrCase<string s, int n, string text = s>
    : IntEnumAttrCase<I32Attr, s, !sra(!shl(n, 32), 32), text>;
class I64EnumAttrCase<string s, int n, string text = s> : IntEnumAttrCase<I64Attr, s, n, text>;
class I32EnumCase<string s, int n, string text = s> : I32EnumAttrCase<s, n, text>;
class I64EnumCase<string s, int n, string text = s> : I64EnumAttrCase<s, n, text>;
class I32EnumAttr<string enumName, string s, list<IntEnumAttrCase> members>
    : IntEnumAttr<I32Attr, !if(!empty(s), enumName, s), members>;
class I64EnumAttr<string enumName, string s, list<IntEnumAttrCase> members>
    : IntEnumAttr<I64Attr, !if(!empty(s), enumName, s), members>;
class I32Enum<string enumName, string s, list<IntEnumAttrCase> members> : I32EnumAttr<enumName, s, members>;
class I64Enum<string enumName, string s, list<IntEnumAttrCase> members> : I64EnumAttr<enumName, s, members>;

class I32BitEnumAttrCaseNone<string s, string text = s> : I32EnumAttrCase<s, 0, text>;
class I32BitEnumAttrCaseBit<string s, int place, string text = s> : I32EnumAttrCase<s, !shl(1, place), text>;
class I32BitEnumAttrCaseGroup<string s, list<IntEnumAttrCase> members, string text = s>
    : I32EnumAttrCase<s, UnionOfCases<members>.number, text>;
class I32BitEnumAttr<string enumName, string s, list<IntEnumAttrCase> members>
    : BitEnumAttr<I32Attr, !if(!empty(s), enumName, s), members>;

// As a part of a dialect's attribute, a case is its text.
class CaseParameter<EnumInfo info> : AnyStrAttrOf<!foreach(m, info.enumerants, m.str)>, EnumInfo<info.enumerants> {
  let syntax = "CaseText";
}
class FlagsParameter<EnumInfo info> : BitEnumAttr<I64Attr, "flags", info.enumerants> {
  let separator = info.separator;
}

// Such as `#my<mode FAST>`, which rules read and build as the string "FAST", or
// `#arith.overflow<nsw, nuw>`, whose flags they read and build as an integer.
class EnumAttr<Dialect dialect, EnumInfo info, string name>
    : OnePartAttr<dialect, name, !if(!empty(info.separator), !cast<Attr>(CaseParameter<info>),
                                     !cast<Attr>(FlagsParameter<info>))> {
  EnumInfo enum = info;
  let assemblyFormat = "$value";
  // What graft-check draws.
  list<string> examples = !foreach(m, info.enumerants,
      "#" # dialect.name # "<" # name # " " # !subst("$value", "\"" # m.str # "\"", !subst("`", "", assemblyFormat)) # ">");
}

// The cases with these texts or symbols, such as "slt" or "nsw|nuw".
class CasesNamed<Attr attr, string names> {
  EnumInfo info = !if(!isa<EnumAttr>(attr), !cast<EnumAttr>(attr).enum, !cast<EnumInfo>(attr));
  list<IntEnumAttrCase> members = !filter(m, info.enumerants,
      !or(!ge(!find("|" # names # "|", "|" # m.str # "|"), 0), !eq(m.symbol, names)));
  assert !not(!empty(members)), "the enumeration has no case '" # names # "'";
  string value = !if(!and(!isa<EnumAttr>(attr), !empty(info.separator)),
                     "\"" # !interleave(!foreach(m, members, m.str), "") # "\"",
                     !cast<string>(UnionOfCases<members>.number));
}
class ConstantEnumCase<Attr attr, string names> : ConstantAttr<attr, CasesNamed<attr, names>.value>;
class DefaultValuedEnumAttr<Attr attr, IntEnumAttrCase member>
    : DefaultValuedAttr<attr, CasesNamed<attr, member.str>.value>;

#endif // GRAFT_BASE_ENUMS_TD
