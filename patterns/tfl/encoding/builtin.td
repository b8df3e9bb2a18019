// What an op says about its place in a .tflite file.
#ifndef GRAFT_TFL_ENCODING_BUILTIN_TD
#define GRAFT_TFL_ENCODING_BUILTIN_TD

// One test of an operator. `test` is a graft::tflite::Condition::Test.
class TFL_When<string test_, int tensor_ = 0, int number_ = 0, string names_ = ""> {
  string test = test_;
  int tensor = tensor_;
  int number = number_;
  string names = names_;
  bit ofOutput = 0;
  bit negated = 0;
}
class TFL_Unless<TFL_When when> : TFL_When<when.test, when.tensor, when.number, when.names> {
  let ofOutput = when.ofOutput;
  let negated = !not(when.negated);
}
// `types` are the format's names, with spaces between them.
class TFL_InputIs<string types, int input = 0> : TFL_When<"TypeIn", input, 0, types>;
class TFL_OutputIs<string types, int output = 0> : TFL_InputIs<types, output> { let ofOutput = 1; }
class TFL_RankAbove<int rank, int input = 0> : TFL_When<"RankAbove", input, rank>;
class TFL_IsPerAxis<int input> : TFL_When<"IsPerAxis", input>;
class TFL_HasInput<int input> : TFL_When<"IsPresent", input>;
// The option does not hold its default.
class TFL_HasOption<string option> : TFL_When<"HasOption", 0, 0, option>;
def TFL_OutputIsPerAxis : TFL_IsPerAxis<0> { let ofOutput = 1; }
def TFL_Unquantized : TFL_Unless<TFL_When<"IsQuantized">>;
def TFL_BroadcastsAbove4 : TFL_When<"BroadcastsAboveRank", 0, 4>;
// The filter is narrower than the input.
def TFL_IsGrouped : TFL_When<"IsGrouped">;
// The product of the inputs' scales is at least the output's.
def TFL_ScalesUp : TFL_When<"ScalesUp">;

// An operator needs this version, which came with that release of the runtime,
// if all the conditions hold. It gets the highest that it needs.
class TFL_Version<int number_, string release_, list<TFL_When> conditions_ = []> {
  int number = number_;
  string release = release_;
  list<TFL_When> conditions = conditions_;
}
class TFL_ForType<int number, string release, string types, int input = 0>
    : TFL_Version<number, release, [TFL_InputIs<types, input>]>;
class TFL_ForInt8<int number = 2, string release = "1.14"> : TFL_ForType<number, release, "INT8">;
class TFL_ForInt16<int number, string release> : TFL_ForType<number, release, "INT16">;
class TFL_ForFloat16<int number> : TFL_ForType<number, "2.23", "FLOAT16">;
class TFL_ForFloat8<int number, int input = 0> : TFL_ForType<number, "2.23", "FLOAT8_E4M3FN FLOAT8_E5M2", input>;
class TFL_ForOption<int number, string release, string option>
    : TFL_Version<number, release, [TFL_HasOption<option>]>;
class TFL_ForRank<int number, string release, int rank, int input = 0>
    : TFL_Version<number, release, [TFL_RankAbove<!sub(rank, 1), input>]>;
// Float activations, and 8-bit weights in input 1.
class TFL_ForHybrid<int number, string release, list<TFL_When> more = []>
    : TFL_Version<number, release, !listconcat([TFL_InputIs<"FLOAT32">, TFL_InputIs<"INT8", 1>], more)>;

// Mixed into an op: it is the builtin of that code, whose name is the op's in
// capitals. `options` names a table of tfl/encoding/options.td, and the op's
// attributes go by the names of its fields.
class TFL_Builtin<int code_, string release, string options_ = "", list<TFL_Version> later = []> {
  int builtinCode = code_;
  string builtinOptions = options_;
  list<TFL_Version> builtinVersions = !listconcat([TFL_Version<1, release>], later);
  // Its kernel wants an omitted last input left off, and not given as -1.
  bit dropsOmittedInputs = 0;
}

#endif // GRAFT_TFL_ENCODING_BUILTIN_TD
