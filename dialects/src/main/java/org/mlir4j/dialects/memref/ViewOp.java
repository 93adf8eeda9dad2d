package org.mlir4j.dialects.memref;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A row-major view of bytes, from an offset on, as elements of any type. */
@Op("memref.view")
@Format(
    "$source `[` $byte_shift `]` `` `[` $sizes `]` attr-dict `:` type($source) `to` type($result)")
public abstract class ViewOp extends Operation implements Pure, ViewLike {
  @Operand(Constraints.OneDimensional.class)
  public abstract Value source();

  @Operand(value = Is.Index.class, name = "byte_shift")
  public abstract Value byteShift();

  @Operand(Is.Index.class)
  public abstract OperandRange sizes();

  @Result(value = MemRefType.class, label = "view")
  public abstract Value result();

  /** The view's type. */
  public final MemRefType type() {
    return MemRef.typeOf(result());
  }

  @Override
  protected void verifySelf() {
    MemRefType bytes = MemRef.typeOf(source());
    if (!bytes.elementType().isSignlessInteger(8)) {
      throw error("the source must hold i8, not %s", bytes.elementType());
    }
    Constraints.verifyIdentityLayout(this, bytes);
    Constraints.verifyIdentityLayout(this, type());
    Constraints.verifySameSpace(this, bytes, type());
    ShapeChecks.verifyDynamicSizes(this, type(), sizes().size());
  }

  /** view(x, 0) : the static type of x → x */
  @Fold
  @Nullable Value dropIdentity() {
    return source().type() == type() && type().hasStaticShape() && byteShift().isZero()
        ? source()
        : null;
  }

  /** view(x, s, c) : memref<?> → cast(view(x, s) : memref<c>) */
  @Canonicalize
  @Nullable Value foldConstantSizes(Rewriter rewriter) {
    List<FoldResult> sizes =
        MixedValues.constifiedIfNonNegative(MixedValues.of(context(), type().shape(), sizes()));
    MemRefType known = type().withShape(MixedValues.statics(sizes));
    return known == type()
        ? null
        : MemRef.cast(
            rewriter,
            type(),
            MemRef.view(rewriter, known, source(), byteShift(), MixedValues.dynamics(sizes)));
  }

  /** view(cast(x)) → view(x) */
  @Canonicalize
  boolean skipCast(Rewriter rewriter) {
    return source().definingOp() instanceof CastOp cast
        && cast.source().type() instanceof MemRefType bytes
        && bytes.hasIdentityLayout()
        && rewriter.setOperand(this, 0, cast.source());
  }
}
