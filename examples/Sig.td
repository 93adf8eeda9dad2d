// A dialect of one op, for signals.
include "mlir/IR/OpBase.td"
include "mlir/Interfaces/SideEffectInterfaces.td"

def Sig_Dialect : Dialect {
  let name = "sig";
  let summary = "Sampled signals";
}

def Sig_DelayOp : Op<Sig_Dialect, "delay", [Pure, AllTypesMatch<["input", "output"]>]> {
  let summary = "A signal, some samples later";
  let arguments = (ins TensorOf<[F32]>:$input, I32Attr:$samples);
  let results = (outs TensorOf<[F32]>:$output);
  let assemblyFormat = "$input `by` $samples attr-dict `:` type($input)";
}
