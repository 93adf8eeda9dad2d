package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.Location;

/**
 * A value that nothing defines, and valid IR never holds. It stands for a value that is not there
 * yet, or for a constant that an analysis assumes.
 */
public final class Placeholder extends Value {
  private final @Nullable Attribute constant;

  /** A stand-in of this type, which folds take for the constant if there is one. */
  public Placeholder(Type type, @Nullable Attribute constant) {
    super(type);
    this.constant = constant;
  }

  @Override
  public Block parentBlock() {
    throw new IllegalStateException("a placeholder is in no block");
  }

  @Override
  public Location location() {
    return context().unknownLocation();
  }

  @Override
  public @Nullable Attribute constant() {
    return constant;
  }
}
