package org.mlir4j.dialects.memref;

import java.util.List;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.ReassociativeReshape;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A view that merges or splits neighbouring dimensions. */
public abstract class ReassociatingOp extends Operation
    implements Pure, ViewLike, ReassociativeReshape {
  @Override
  @Operand(Constraints.Strided.class)
  public abstract Value src();

  @Override
  @Property(Reassociation.Kind.class)
  public abstract Reassociation reassociation();

  @Result(Constraints.Strided.class)
  public abstract Value result();

  /** The source's type. */
  public final MemRefType sourceType() {
    return MemRef.typeOf(src());
  }

  /** The view's type. */
  public final MemRefType type() {
    return MemRef.typeOf(result());
  }

  @Override
  public String resultLabel(int index) {
    return expands() ? "expand_shape" : "collapse_shape";
  }

  @Override
  public boolean isRowMajor() {
    return sourceType().hasIdentityLayout() && type().hasIdentityLayout();
  }

  @Override
  public Value collapse(Builder builder, Value source, Reassociation groups) {
    return MemRef.collapseShape(builder, type(), source, groups);
  }

  @Override
  public Value expand(Builder builder, Value source, Reassociation groups, List<FoldResult> sizes) {
    return MemRef.expandShape(builder, type(), source, groups, sizes);
  }

  @Override
  public Value cast(Builder builder, Value source) {
    return MemRef.castTo(builder, type(), source);
  }

  final void verifyResult(MemRefType expected) {
    if (type() != expected) {
      throw error("the result must be %s, not %s", expected, type());
    }
  }
}
