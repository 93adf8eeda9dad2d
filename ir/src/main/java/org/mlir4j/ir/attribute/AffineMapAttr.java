package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.MemRefLayout;

/** {@code affine_map<(d0) -> (d0 + 1)>}. */
public final class AffineMapAttr extends Attribute implements MemRefLayout {
  private final AffineMap value;

  private AffineMapAttr(Context context, AffineMap value) {
    super(context, value);
    this.value = value;
  }

  /** The attribute. */
  public static AffineMapAttr get(Context context, AffineMap value) {
    return context.unique(new AffineMapAttr(context, value));
  }

  /** The map. */
  public AffineMap value() {
    return value;
  }

  @Override
  public AffineMap layoutMap() {
    return value;
  }

  @Override
  public String alias() {
    return "map";
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("affine_map<").print(value.toString()).print('>');
  }
}
