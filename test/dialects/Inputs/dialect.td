include "base/graft.td"
include "base/tensor.td"

def My_Dialect : Dialect { let name = "my"; }

class My_Op<string mnemonic, dag args, dag outputs, string format, list<Trait> traits = []>
    : Op<My_Dialect, mnemonic, traits>, Arguments<args>, Results<outputs> {
  let assemblyFormat = format;
}
class My_Attr<string name, dag parts, string format> : AttrDef<My_Dialect, name> {
  let mnemonic = name;
  let parameters = parts;
  let assemblyFormat = format;
}
