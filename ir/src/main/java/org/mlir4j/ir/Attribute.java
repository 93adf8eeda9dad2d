package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;

/**
 * A constant. Compare attributes with {@code equals}: most are uniqued, but file locations and
 * large tensors are not.
 */
public abstract non-sealed class Attribute extends Uniqued implements FoldResult {
  /** An attribute that is identified by its class and these parts. */
  protected Attribute(Context context, @Nullable Object... key) {
    super(context, key);
  }

  Attribute() {}

  @Override
  public final Attribute constant() {
    return this;
  }
}
