package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.text.ElementsPrinter;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.ShapedType;

/** {@code sparse<[[0, 1]], [7]> : tensor<2x2xi32>}: the listed elements; all others are zero. */
public final class SparseElementsAttr extends Attribute implements ElementsAttr {
  private final ShapedType type;
  private final DenseElementsAttr indices;
  private final ElementsAttr values;

  private SparseElementsAttr(ShapedType type, DenseElementsAttr indices, ElementsAttr values) {
    super(type.context(), type, indices, values);
    this.type = type;
    this.indices = indices;
    this.values = values;
  }

  /** The constant with a row of {@code i64} indices for each of the values, which are dense. */
  public static SparseElementsAttr get(
      ShapedType type, DenseElementsAttr indices, ElementsAttr values) {
    ShapedType rows = indices.type();
    boolean shaped =
        rows.rank() == 2 ? rows.size(1) == type.rank() : rows.rank() == 1 && type.rank() == 1;
    if (!shaped
        || !rows.elementType().isSignlessInteger(Long.SIZE)
        || values.type().rank() != 1
        || values.type().size(0) != rows.size(0)) {
      throw MlirException.of(
          "indices of type %s and values of type %s do not describe elements of %s",
          rows, values.type(), type);
    }
    for (long i = 0;
        i
            < (indices.isSplat()
                ? Math.min(type.rank(), indices.elementCount())
                : indices.elementCount());
        i++) {
      long index = indices.integerAt(i).longValue();
      if (index < 0 || index >= type.size((int) (i % type.rank()))) {
        throw MlirException.of(
            "index %s of element %s lies outside %s", index, i / type.rank(), type);
      }
    }
    return new SparseElementsAttr(type, indices, values);
  }

  @Override
  public ShapedType type() {
    return type;
  }

  /** A row of indices for each listed element. */
  public DenseElementsAttr indices() {
    return indices;
  }

  /** The listed elements. */
  public ElementsAttr values() {
    return values;
  }

  @Override
  public void printInFull(Printer printer) {
    new ElementsPrinter(printer).print(this);
  }
}
