package org.mlir4j.dialects.memref;

import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.SliceLike;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A view that is described by offsets, sizes and strides. */
public abstract class SlicingOp extends Operation implements Pure, ViewLike, SliceLike {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange offsets();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange sizes();

  @Override
  @Operand(Is.Index.class)
  public abstract OperandRange strides();

  @Override
  @Property(name = "static_offsets")
  public abstract long[] staticOffsets();

  @Override
  @Property(name = "static_sizes")
  public abstract long[] staticSizes();

  @Override
  @Property(name = "static_strides")
  public abstract long[] staticStrides();

  @Result(Constraints.Strided.class)
  public abstract Value result();

  /** The view's type. */
  public final MemRefType type() {
    return MemRef.typeOf(result());
  }

  @Override
  public String resultLabel(int index) {
    return this instanceof SubViewOp ? "subview" : "reinterpret_cast";
  }

  @Override
  protected void verifySelf() {
    Constraints.verifySameSpace(this, (BaseMemRefType) source().type(), type());
    ShapeChecks.verifySameElements(this, (BaseMemRefType) source().type(), type());
  }
}
