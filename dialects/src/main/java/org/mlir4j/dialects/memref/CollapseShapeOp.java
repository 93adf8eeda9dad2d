package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;

/** A view that merges dimensions whose elements are evenly spaced. */
@Op("memref.collapse_shape")
@Format("$src $reassociation attr-dict `:` type($src) `into` type($result)")
public abstract class CollapseShapeOp extends ReassociatingOp {
  /**
   * The type of a strided memref once groups of its dimensions are merged, or null if they are
   * known not to be contiguous.
   */
  public static @Nullable MemRefType typeFor(MemRefType source, Reassociation groups) {
    long[] shape = groups.collapse(source.shape());
    if (source.hasIdentityLayout()) {
      return MemRefType.get(source.elementType(), shape, null, source.memorySpace());
    }
    StridedLayoutAttr layout = Constraints.strided(source);
    long[] strides = new long[shape.length];
    for (int i = 0; i < strides.length; i++) {
      int first = groups.group(i).getFirst();
      int last = groups.group(i).getLast();
      while (last > first && source.size(last) == 1) {
        last--;
      }
      // A dynamic size may be 1, and then its stride means nothing.
      strides[i] =
          last > first && source.isDynamic(last) ? ShapedType.DYNAMIC : layout.stride(last);
      long span = strides[i];
      for (int dimension = last; dimension > first; dimension--) {
        span = ShapedType.times(span, source.size(dimension));
        if (source.size(dimension - 1) != 1
            && !CastOp.mayBeEqual(span, layout.stride(dimension - 1))) {
          return null;
        }
      }
    }
    return MemRefType.get(
        source.elementType(),
        shape,
        StridedLayoutAttr.get(source.context(), layout.offset(), strides),
        source.memorySpace());
  }

  @Override
  protected void verifySelf() {
    reassociation().verify(this, sourceType(), type());
    MemRefType expected = typeFor(sourceType(), reassociation());
    if (expected == null) {
      throw error("the groups %s are not contiguous in %s", reassociation().groups(), sourceType());
    }
    verifyResult(expected);
  }

  /** collapse(cast(x)) → cast(collapse(x)) */
  @Canonicalize
  @Nullable Value skipCast(Rewriter rewriter) {
    if (!(src().definingOp() instanceof CastOp cast) || !cast.onlyForgets()) {
      return null;
    }
    MemRefType exact = typeFor(MemRef.typeOf(cast.source()), reassociation());
    return exact != null && CastOp.isValid(exact, type())
        ? cast(rewriter, MemRef.collapseShape(rewriter, exact, cast.source(), reassociation()))
        : null;
  }
}
