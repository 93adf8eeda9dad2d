package org.mlir4j.ir;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.Location;

/** Makes ops at an insertion point, with a current location. Every dialect's factories take one. */
public class Builder {
  private final Context context;
  private @Nullable Block block;
  private @Nullable Operation anchor;
  private @Nullable OpState reused;

  /** A {@link Location}, or the op whose location to take if one is needed. */
  private Object location;

  /** A builder with no insertion point: what it makes is in no block. */
  public Builder(Context context) {
    this.context = context;
    location = context.unknownLocation();
  }

  /** A builder that inserts before an op, with that op's location. */
  public static Builder before(Operation op) {
    return new Builder(op.context()).insertBefore(op).locateAt(op);
  }

  /** A builder that inserts at the end of a block, with the location of the op that holds it. */
  public static Builder atEnd(Block block) {
    Operation owner = block.parentRegion().owner();
    return new Builder(owner.context()).insertAtEnd(block).locateAt(owner);
  }

  /** The context of what it makes. */
  public final Context context() {
    return context;
  }

  /** The location that new ops get. */
  public final Location location() {
    return location instanceof Operation op ? op.location() : (Location) location;
  }

  /** Sets {@link #location()}. */
  public final Builder locateAt(Location place) {
    location = place;
    return this;
  }

  /** Gives new ops the location of this op. */
  public final Builder locateAt(Operation op) {
    location = op;
    return this;
  }

  /** The block that new ops go into. */
  public final Block insertionBlock() {
    if (block == null) {
      throw new IllegalStateException("the builder has no insertion point");
    }
    return block;
  }

  /** The op that new ops go before, or null at the end of the block. */
  public final @Nullable Operation insertionAnchor() {
    return anchor;
  }

  /** Inserts in a block before one of its ops, or at its end for null. */
  public final Builder insertAt(Block target, @Nullable Operation before) {
    block = target;
    anchor = before;
    return this;
  }

  /** Inserts before an op. */
  public final Builder insertBefore(Operation op) {
    return insertAt(op.parentBlock(), op);
  }

  /** Inserts after an op. */
  public final Builder insertAfter(Operation op) {
    return insertAt(op.parentBlock(), op.nextOp());
  }

  /** Inserts at the start of a block. */
  public final Builder insertAtStart(Block target) {
    return insertAt(target, target.firstOp());
  }

  /** Inserts at the end of a block. */
  public final Builder insertAtEnd(Block target) {
    return insertAt(target, null);
  }

  /** Runs code that moves the insertion point or the location, and then puts both back. */
  public final void preserving(Runnable code) {
    Block savedBlock = block;
    Operation savedAnchor = anchor;
    Object savedLocation = location;
    try {
      code.run();
    } finally {
      block = savedAnchor != null && savedAnchor.block != null ? savedAnchor.block : savedBlock;
      anchor = savedAnchor;
      location = savedLocation;
    }
  }

  /**
   * Adds a block with these arguments to a region, and has the body fill it through this builder.
   */
  public final Block addBlock(
      Region region, List<? extends Type> argumentTypes, Consumer<List<Value>> body) {
    Block added = region.addBlock();
    List<Value> arguments = added.addArguments(argumentTypes, location());
    preserving(() -> {
      insertAtEnd(added);
      body.accept(arguments);
    });
    return added;
  }

  /** An empty state for the op of this name, at the current location. */
  public final OpState state(String opName) {
    OpDefinition definition = context.catalog().op(opName);
    return location instanceof Operation op
        ? new OpState(definition, op.origin, op.offset)
        : new OpState(definition, (Location) location);
  }

  /**
   * As {@link #state}, without allocating: each call empties and returns the same state. It is for
   * code that fills and creates it at once, with no other op made in between.
   */
  public final OpState reusedState(String opName) {
    OpState state = reused;
    if (state == null) {
      state = state(opName);
      reused = state;
    } else if (location instanceof Operation op) {
      state.restart(context.catalog().op(opName), op.origin, op.offset);
    } else {
      state.restart(context.catalog().op(opName), location, 0);
    }
    return state;
  }

  /** Makes an op and inserts it. */
  public final Operation create(OpState state) {
    return insert(state.create());
  }

  /** Inserts an op that is in no block. */
  public final <T extends Operation> T insert(T op) {
    if (block != null) {
      block.insertBefore(anchor, op);
      inserted(op);
    }
    return op;
  }

  /** Inserts a deep copy of an op. */
  public final Operation clone(Operation op, Cloner cloner) {
    return insert(cloner.clone(op));
  }

  /** Called for each op that this builder inserts. */
  protected void inserted(Operation op) {}
}
