package org.mlir4j.ir.attribute;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Printer;

/** {@code [1, "a", f32]}. */
public final class ArrayAttr extends Attribute {
  private final List<Attribute> elements;

  private ArrayAttr(Context context, List<Attribute> elements) {
    super(context, elements);
    this.elements = elements;
  }

  /** The array. */
  public static ArrayAttr get(Context context, List<? extends Attribute> elements) {
    return context.unique(new ArrayAttr(context, List.copyOf(elements)));
  }

  /** The elements. */
  public List<Attribute> elements() {
    return elements;
  }

  /** How many there are. */
  public int size() {
    return elements.size();
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print('[').printSeparated(elements, printer::printWithoutDefaultType).print(']');
  }
}
