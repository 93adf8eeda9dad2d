package org.mlir4j.fortran;

import org.mlir4j.fortran.type.HeapType;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Frees a variable on the heap. */
@Op("fir.freemem")
@Format("$heapref attr-dict `:` qualified(type($heapref))")
public abstract class FreeMemOp extends FirOp {
  @Operand(value = HeapType.class, effects = Effect.FREE)
  public abstract Value heapref();
}
