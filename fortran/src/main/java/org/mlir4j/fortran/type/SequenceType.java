package org.mlir4j.fortran.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.Fir;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** An array, whose first index varies fastest. One with no dimensions has an assumed rank. */
@TypeDef("fir.array")
public abstract class SequenceType extends FirType {
  @Property
  abstract DenseArrayAttr extents();

  @Property
  public abstract Type elementType();

  @Property
  public abstract @Nullable AffineMapAttr layout();

  /** The type. An extent may be {@link ShapedType#DYNAMIC}. */
  public static SequenceType get(Type element, long... shape) {
    return Fir.sequenceType(
        element.context(), DenseArrayAttr.get(element.context().i64(), shape), element, null);
  }

  /** The number of dimensions, which is 0 if it is assumed. */
  public final int rank() {
    return extents().size();
  }

  /** The extent of a dimension, or {@link ShapedType#DYNAMIC}. */
  public final long extent(int dimension) {
    return extents().get(dimension);
  }

  /** All extents. */
  public final long[] shape() {
    return extents().toLongs();
  }

  /** How many dimensions, from the first, have extents that the type gives. */
  public final int constantRows() {
    int rows = 0;
    while (rows < rank() && extent(rows) != ShapedType.DYNAMIC) {
      rows++;
    }
    return rows;
  }

  /** Whether the type gives the rank and every extent. */
  public final boolean hasConstantShape() {
    return rank() > 0 && constantRows() == rank();
  }

  /** The product of the extents that the type gives. */
  public final long constantSize() {
    long size = 1;
    for (int i = 0; i < rank(); i++) {
      size *= extent(i) == ShapedType.DYNAMIC ? 1 : extent(i);
    }
    return size;
  }

  @Override
  public void verifySelf() {
    verifyTarget(elementType());
    refuse(elementType() instanceof SequenceType, elementType());
  }

  @Parse
  static SequenceType parse(Parser in) {
    in.expect('<');
    long[] shape = {};
    if (in.accept('*')) {
      in.expect(':');
    } else {
      shape = in.dimensions();
    }
    Type element = in.type();
    AffineMapAttr layout = null;
    if (in.accept(',')) {
      if (!(in.attribute() instanceof AffineMapAttr map)) {
        throw in.error("the layout of an array must be an affine map");
      }
      layout = map;
    }
    in.expect('>');
    return Fir.sequenceType(
        in.context(), DenseArrayAttr.get(in.context().i64(), shape), element, layout);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print(rank() == 0 ? "<*:" : "<");
    for (int i = 0; i < rank(); i++) {
      out.printSize(extent(i)).print('x');
    }
    out.print(elementType());
    AffineMapAttr layout = layout();
    if (layout != null) {
      out.print(", ").print(layout);
    }
    out.print('>');
  }
}
