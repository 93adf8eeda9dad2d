package org.mlir4j.dialects.scf;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends a region of an scf op with values. */
@Op(
    value = "scf.yield",
    parents = {"scf.for", "scf.if", "scf.while", "scf.execute_region", "scf.index_switch"})
@Format("attr-dict ($results^ `:` type($results))?")
public abstract class YieldOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange results();
}
