// Classes for the layout of a FlatBuffer's tables.
#ifndef GRAFT_TFL_ENCODING_TABLE_TD
#define GRAFT_TFL_ENCODING_TABLE_TD

// What a slot holds. `form`, `scalar` and `role` name enumerators of
// graft::tflite::Field.
class FB_Type<string form_, string scalar_ = "U8"> {
  string form = form_;
  string scalar = scalar_;
  string role = "Plain";
  int argument = 0;
  int default = 0;
  list<string> cases = [];  // Of an enumeration or a union, from 0.
  string table = "";
}
class FB_Like<FB_Type type> : FB_Type<type.form, type.scalar> {
  let role = type.role;
  let argument = type.argument;
  let default = type.default;
  let cases = type.cases;
  let table = type.table;
}

def FB_Bool : FB_Type<"Scalar", "I1">;
def FB_Byte : FB_Type<"Scalar", "I8">;
def FB_UByte : FB_Type<"Scalar", "U8">;
def FB_UShort : FB_Type<"Scalar", "U16">;
def FB_Int : FB_Type<"Scalar", "I32">;
def FB_UInt : FB_Type<"Scalar", "U32">;
def FB_Long : FB_Type<"Scalar", "I64">;
def FB_ULong : FB_Type<"Scalar", "U64">;
def FB_Float : FB_Type<"Scalar", "F32">;
def FB_String : FB_Type<"String">;
def FB_Bytes : FB_Type<"Bytes">;
// Where a table's FB_Bytes are, if they lie outside the FlatBuffer.
def FB_FarOffset : FB_Type<"FarOffset", "U64">;
def FB_FarSize : FB_Type<"FarSize", "U64">;

class FB_Default<FB_Type type, int value> : FB_Like<type> { let default = value; }
class FB_Vector<FB_Type type> : FB_Like<type> { let form = !if(!eq(type.form, "Table"), "Tables", "Vector"); }
class FB_Enum<FB_Type type, list<string> names> : FB_Like<type> { let cases = names; }
// It takes two slots. A member that has no `def FB_Name : FB_Table` has no fields.
class FB_Union<list<string> members> : FB_Type<"Union"> { let cases = !listconcat(["NONE"], members); }

def slots;
class FB_Table<dag fields_> : FB_Type<"Table"> {
  dag fields = fields_;
  let table = NAME;
}

def FB_Ints : FB_Vector<FB_Int>;
def FB_Longs : FB_Vector<FB_Long>;
def FB_Floats : FB_Vector<FB_Float>;

// Indices that must follow what they point to.
class FB_Subgraph<FB_Type type = FB_Int> : FB_Like<type> { let role = "Subgraph"; }
class FB_TensorIndex<FB_Type type = FB_Int> : FB_Like<type> { let role = "Tensor"; }
// An option that repeats the element type of a result.
class FB_TypeOfResult<FB_Type type, int result = 0> : FB_Like<type> {
  let role = "ResultType";
  let argument = result;
}
// An option that a kernel on 16 bits needs, to read a bias of 32 bits as such.
class FB_TypeOfBias<FB_Type type> : FB_Like<type> { let role = "BiasType"; }
// An option that old files give in place of a constant operand.
class FB_InPlaceOf<FB_Type type, int operand> : FB_Like<type> {
  let role = "Operand";
  let argument = operand;
}

#endif // GRAFT_TFL_ENCODING_TABLE_TD
