package org.mlir4j.ir.definition;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;

/**
 * A kind of property that is stored and written as another, but allows fewer attributes.
 *
 * @param <T> what the property's accessor returns
 */
public class ConfinedKind<T> extends AttributeKind<T> {
  private final AttributeKind<T> base;

  /** The description completes "the property must be ...". */
  public ConfinedKind(AttributeKind<T> base, String description) {
    super(description);
    this.base = base;
  }

  /** Whether an attribute of the other kind is one of this. */
  protected boolean allows(Attribute attribute) {
    return true;
  }

  @Override
  public final boolean accepts(Attribute stored) {
    return base.accepts(stored) && allows(stored);
  }

  @Override
  public T decode(Attribute stored) {
    return base.decode(stored);
  }

  @Override
  public Attribute encode(Context context, T value) {
    return base.encode(context, value);
  }

  @Override
  public Attribute adopt(Attribute given) {
    return base.adopt(given);
  }

  @Override
  public boolean isImplied(Attribute stored) {
    return base.isImplied(stored);
  }

  @Override
  public @Nullable T absent() {
    return base.absent();
  }

  @Override
  public boolean startsHere(Parser parser) {
    return base.startsHere(parser);
  }

  @Override
  public Attribute parse(Parser parser) {
    return base.parse(parser);
  }

  @Override
  public void print(Printer printer, Attribute stored) {
    base.print(printer, stored);
  }

  @Override
  public boolean parameterStartsHere(Parser parser) {
    return base.parameterStartsHere(parser);
  }

  @Override
  public Attribute parseParameter(Parser parser) {
    return base.parseParameter(parser);
  }

  @Override
  public void printParameter(Printer printer, Attribute stored) {
    base.printParameter(printer, stored);
  }
}
