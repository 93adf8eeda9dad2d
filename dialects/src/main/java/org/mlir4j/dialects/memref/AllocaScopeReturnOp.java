package org.mlir4j.dialects.memref;

import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Ends an {@link AllocaScopeOp} with its results. */
@Op(value = "memref.alloca_scope.return", parents = "memref.alloca_scope")
@Format("attr-dict ($results^ `:` type($results))?")
public abstract class AllocaScopeReturnOp extends Operation implements Pure, ReturnLike {
  @Operand
  public abstract OperandRange results();
}
