package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The number by which scalable dimensions are multiplied. */
@Op("vector.vscale")
@Format("attr-dict")
public abstract class VectorScaleOp extends Operation implements Pure {
  @Result(value = Is.Index.class, label = "vscale")
  public abstract Value res();
}
