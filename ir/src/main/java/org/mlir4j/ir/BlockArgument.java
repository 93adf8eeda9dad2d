package org.mlir4j.ir;

import org.mlir4j.ir.location.Location;

/** A value that a block is given when control enters it. */
public final class BlockArgument extends Value {
  private final Block owner;
  private Location location;
  int index;

  BlockArgument(Block owner, int index, Type type, Location location) {
    super(type);
    this.owner = owner;
    this.index = index;
    this.location = location;
  }

  /** Its position among the block's arguments. */
  public int index() {
    return index;
  }

  @Override
  public Block parentBlock() {
    return owner;
  }

  @Override
  public Location location() {
    return location;
  }

  /** Sets {@link #location()}. */
  public void setLocation(Location location) {
    this.location = location;
  }

  @Override
  public String toString() {
    return "block argument " + index + " of type " + type;
  }
}
