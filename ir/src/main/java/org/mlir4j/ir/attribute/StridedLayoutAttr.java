package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.MemRefLayout;
import org.mlir4j.ir.type.ShapedType;

/** {@code strided<[4, 1], offset: ?>}. Each number may be {@link ShapedType#DYNAMIC}. */
public final class StridedLayoutAttr extends Attribute implements MemRefLayout {
  private final long offset;
  private final long[] strides;

  private StridedLayoutAttr(Context context, long offset, long[] strides) {
    super(context, offset, strides);
    this.offset = offset;
    this.strides = strides;
  }

  /** The layout. */
  public static StridedLayoutAttr get(Context context, long offset, long... strides) {
    return context.unique(new StridedLayoutAttr(context, offset, strides.clone()));
  }

  /** The position of the first element. */
  public long offset() {
    return offset;
  }

  /** The distance between neighbours in one dimension. */
  public long stride(int dimension) {
    return strides[dimension];
  }

  /** A copy of the strides. */
  public long[] strides() {
    return strides.clone();
  }

  @Override
  public int layoutRank() {
    return strides.length;
  }

  @Override
  public AffineMap layoutMap() {
    int symbols = 0;
    AffineExpr sum =
        offset == ShapedType.DYNAMIC ? AffineExpr.symbol(symbols++) : AffineExpr.constant(offset);
    for (int i = 0; i < strides.length; i++) {
      sum =
          sum.add(
              AffineExpr.dim(i)
                  .mul(
                      strides[i] == ShapedType.DYNAMIC
                          ? AffineExpr.symbol(symbols++)
                          : AffineExpr.constant(strides[i])));
    }
    return AffineMap.of(strides.length, symbols, sum);
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("strided<[");
    for (int i = 0; i < strides.length; i++) {
      printer.print(i == 0 ? "" : ", ").printSize(strides[i]);
    }
    printer.print(']');
    if (offset != 0) {
      printer.print(", offset: ").printSize(offset);
    }
    printer.print('>');
  }
}
