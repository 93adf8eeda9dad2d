package org.mlir4j.ir.location;

import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Printer;

/** {@code loc("name"(child))}. */
public final class NameLocation extends Location {
  private final StringAttr name;
  private final Location child;

  private NameLocation(StringAttr name, Location child) {
    super(name.context(), name, child);
    this.name = name;
    this.child = child;
  }

  /** The location that gives another, which may be unknown, a name. */
  public static NameLocation get(StringAttr name, Location child) {
    return name.context().unique(new NameLocation(name, child));
  }

  /** The name. */
  public StringAttr name() {
    return name;
  }

  /** What is named. */
  public Location child() {
    return child;
  }

  @Override
  public void printInside(Printer printer) {
    printer.printQuoted(name.bytes());
    if (!(child instanceof UnknownLocation)) {
      printer.print('(').printNestedLocation(child).print(')');
    }
  }
}
