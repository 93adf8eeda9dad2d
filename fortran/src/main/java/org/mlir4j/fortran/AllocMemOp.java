package org.mlir4j.fortran;

import org.mlir4j.fortran.type.HeapType;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/** A variable on the heap, which lives until it is freed. */
@Op("fir.allocmem")
public abstract class AllocMemOp extends AllocationOp {
  @Result(value = HeapType.class, effects = Effect.ALLOCATE)
  public abstract Value res();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addResult(HeapType.get(parseRequest(in, state)));
  }
}
