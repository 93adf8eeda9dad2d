package org.mlir4j.ir.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.text.Printer;

/** {@code distinct[0]<payload>}: an attribute that equals no other, whatever it holds. */
public final class DistinctAttr extends Attribute {
  private final Attribute payload;

  /** A new identity for a payload. */
  public DistinctAttr(Attribute payload) {
    super(payload.context(), payload, new Object());
    this.payload = payload;
  }

  /** What it holds. */
  public Attribute payload() {
    return payload;
  }

  @Override
  public @Nullable String alias() {
    return payload instanceof UnitAttr ? null : "distinct";
  }

  @Override
  public void printInFull(Printer printer) {
    printer.print("distinct[").print(printer.numberOf(this)).print("]<");
    if (!(payload instanceof UnitAttr)) {
      printer.print(payload);
    }
    printer.print('>');
  }
}
