package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.text.Printer;

/** {@code affine_set<(d0) : (d0 >= 0)>}. */
public final class IntegerSetAttr extends Attribute {
  private final IntegerSet value;

  private IntegerSetAttr(Context context, IntegerSet value) {
    super(context, value);
    this.value = value;
  }

  /** The attribute. */
  public static IntegerSetAttr get(Context context, IntegerSet value) {
    return context.unique(new IntegerSetAttr(context, value));
  }

  /** The set. */
  public IntegerSet value() {
    return value;
  }

  @Override
  public String alias() {
    return "set";
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("affine_set<").print(value.toString()).print('>');
  }
}
