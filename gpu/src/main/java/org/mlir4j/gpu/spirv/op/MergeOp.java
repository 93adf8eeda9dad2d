/** Ends a selection or a loop with its results. */
@Op(value = "spirv.mlir.merge", parents = {"spirv.mlir.selection", "spirv.mlir.loop"}) @Format("attr-dict ($values^ `:` type($values))?") public abstract class MergeOp extends SpirvOp implements Pure, ReturnLike { @Operand  public abstract OperandRange values();
 }
