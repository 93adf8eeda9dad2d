package org.mlir4j.dialects.index;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The number of bits in an index on the target. */
@Op("index.sizeof")
@Format("attr-dict")
public abstract class SizeOfOp extends Operation implements Pure {
  @Result(Is.Index.class)
  public abstract Value result();
}
