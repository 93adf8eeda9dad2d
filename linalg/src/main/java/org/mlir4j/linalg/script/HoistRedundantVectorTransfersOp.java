package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Moves transfers that each iteration repeats out of the loops of each function. */
@Op("transform.structured.hoist_redundant_vector_transfers")
public abstract class HoistRedundantVectorTransfersOp extends RewritingOp {
  @Property(name = "verify_non_zero_trip")
  public abstract boolean verifyNonZeroTrip();

  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();
}
