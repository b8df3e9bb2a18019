// What ODS says only for the sake of MLIR's C++. It is accepted, so that
// definitions move over unchanged, and it has no effect.
#ifndef GRAFT_BASE_MLIR_ONLY_TD
#define GRAFT_BASE_MLIR_ONLY_TD

include "base/constraint.td"

class CArg<string type, string value = "">;
class OpBuilder<dag parameters, code body = "">;

class CppClassFields {
  code extraClassDeclaration = ?;
  code extraClassDefinition = ?;
}
class CppDialectFields : CppClassFields {
  list<string> dependentDialects = [];
  bit hasCanonicalizer = 0;
  bit hasNonDefaultDestructor = 0;
  bit hasOperationAttrVerify = 0;
  bit hasOperationInterfaceFallback = 0;
  bit hasRegionArgAttrVerify = 0;
  bit hasRegionResultAttrVerify = 0;
  bit isExtensible = 0;
  bit useDefaultAttributePrinterParser = 0;
  bit useDefaultTypePrinterParser = 0;
  bit usePropertiesForAttributes = 1;
}
class CppOpFields : CppClassFields {
  list<OpBuilder> builders = ?;
  bit hasCanonicalizeMethod = 0;
  bit hasCanonicalizer = 0;
  bit hasCustomAssemblyFormat = 0;
  bit hasFolder = 0;
  bit hasRegionVerifier = 0;
  bit hasVerifier = 0;
  bit skipDefaultBuilders = 0;
}
class CppAttrFields {
  code constBuilderCall = ?;
  code convertFromStorage = ?;
  code returnType = ?;
  code storageType = ?;
}

class OpInterface<string name> : Trait;
class DeclareOpInterfaceMethods<OpInterface interface, list<string> methods = []> : Trait;
class NativeOpTrait<string name, list<Trait> traits = []> : Trait;
class HasParent<string op> : Trait;
class ParentOneOf<list<string> ops> : Trait;
foreach name = ["CastOp", "InferShapedTypeOp", "InferTypeOp", "OpAsmOp"] in
  def name # Interface : OpInterface<name>;
foreach name = ["AlwaysSpeculatable", "Idempotent", "InferTypeOpAdaptor", "Involution",
                "MemRefsNormalizable", "NoRegionArguments", "NoTerminator",
                "RecursiveMemoryEffects", "ReturnLike", "SingleBlock"] in
  def name : NativeOpTrait<name>;

// A constraint with a description, and effects on memory.
class MemoryEffect;
foreach effect = ["Alloc", "Free", "Read", "Write"] in def Mem # effect : MemoryEffect;
class Arg<Constraint constraint_, string description = "", list<MemoryEffect> effects = []> {
  Constraint constraint = constraint_;
}
class Res<Constraint constraint, string description = "", list<MemoryEffect> effects = []>
    : Arg<constraint, description, effects>;

#endif // GRAFT_BASE_MLIR_ONLY_TD
