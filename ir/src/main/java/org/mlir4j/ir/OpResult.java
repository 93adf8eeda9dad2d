package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.ConstantLike;

/** A value that an op defines. */
public final class OpResult extends Value {
  private final Operation owner;
  private final int index;

  OpResult(Operation owner, int index, Type type) {
    super(type);
    this.owner = owner;
    this.index = index;
  }

  /** The op that defines it. */
  public Operation owner() {
    return owner;
  }

  /** Its position among the op's results. */
  public int index() {
    return index;
  }

  @Override
  public Block parentBlock() {
    return owner.parentBlock();
  }

  @Override
  public Location location() {
    return owner.location();
  }

  @Override
  public @Nullable Attribute constant() {
    return owner.definition.isConstant() ? owner.as(ConstantLike.class).constantValue() : null;
  }

  @Override
  public String toString() {
    return "result " + index + " of '" + owner.opName() + "'";
  }
}
