package org.mlir4j.fortran.acc;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Gives one of the numbers of an {@code acc.bounds}. */
@Format("$bounds attr-dict `:` `(` type($bounds) `)` `->` type($result)")
public abstract class BoundsPartOp extends AccOp implements NoMemoryEffect {
  @Operand(VariableTypes.Bounds.class)
  public abstract Value bounds();

  @Result(Is.Index.class)
  public abstract Value result();

  /** The first index. */
  @Op("acc.get_lowerbound")
  public abstract static class GetLowerboundOp extends BoundsPartOp {}

  /** The last index. */
  @Op("acc.get_upperbound")
  public abstract static class GetUpperboundOp extends BoundsPartOp {}

  /** The distance between two elements. */
  @Op("acc.get_stride")
  public abstract static class GetStrideOp extends BoundsPartOp {}

  /** The number of elements. */
  @Op("acc.get_extent")
  public abstract static class GetExtentOp extends BoundsPartOp {}
}
