package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.location.Location;

/** A list of ops with arguments. Iterating it tolerates erasing or moving the current op. */
public final class Block implements Iterable<Operation> {
  /** The distance between neighbours' order numbers, which leaves room for insertions. */
  private static final int ORDER_STRIDE = 32;

  private static final BlockArgument[] NO_ARGUMENTS = {};

  @Nullable Region region;
  @Nullable Block previous;
  @Nullable Block next;
  @Nullable Operation first;
  @Nullable Operation last;
  @Nullable Edge firstEdge;
  int index;
  private BlockArgument[] arguments = NO_ARGUMENTS;
  private int argumentCount;
  private volatile boolean disordered;

  /** The symbols as they were when one was last missed. What it gives is checked before use. */
  private volatile @Nullable Map<Attribute, Operation> symbols;

  /** An empty block in no region. */
  public Block() {}

  /** Whether the block is in a region. */
  public boolean isAttached() {
    return region != null;
  }

  /** The region that holds this block, which must be in one. */
  public Region parentRegion() {
    if (region == null) {
      throw new IllegalStateException("the block is in no region");
    }
    return region;
  }

  /** The op that holds this block, if any. */
  public @Nullable Operation parentOp() {
    return region == null ? null : region.owner;
  }

  /** Whether this is its region's first block. */
  public boolean isEntry() {
    return region != null && previous == null;
  }

  /** The position in the region, in constant time while the region's blocks stay as they are. */
  public int index() {
    parentRegion().blockCount();
    return index;
  }

  /** The block after this one. */
  public @Nullable Block nextBlock() {
    return next;
  }

  /** The block before this one. */
  public @Nullable Block previousBlock() {
    return previous;
  }

  /** How many arguments there are. */
  public int argumentCount() {
    return argumentCount;
  }

  /** One argument. */
  public BlockArgument argument(int position) {
    return arguments[Objects.checkIndex(position, argumentCount)];
  }

  /** The arguments as they are now. Later changes to the block do not show in the list. */
  public List<Value> arguments() {
    return new ArraySlice<>(arguments, 0, argumentCount);
  }

  /** The type of each argument. */
  public List<Type> argumentTypes() {
    return Value.typesOf(arguments());
  }

  /** Adds an argument at the end. */
  public BlockArgument addArgument(Type type, Location location) {
    return insertArgument(argumentCount, type, location);
  }

  /** Adds an argument of each type at the end, and returns the new ones. */
  public List<Value> addArguments(List<? extends Type> types, Location location) {
    for (Type type : types) {
      addArgument(type, location);
    }
    return arguments().subList(argumentCount - types.size(), argumentCount);
  }

  /** Adds an argument at a position. */
  public BlockArgument insertArgument(int position, Type type, Location location) {
    Objects.checkIndex(position, argumentCount + 1);
    if (position < argumentCount || argumentCount == arguments.length) {
      arguments = Arrays.copyOf(arguments, argumentCount + 1 + argumentCount / 2);
    }
    for (int i = argumentCount++; i > position; i--) {
      arguments[i] = arguments[i - 1];
      arguments[i].index = i;
    }
    arguments[position] = new BlockArgument(this, position, type, location);
    return arguments[position];
  }

  /** Removes an argument, which must be unused. */
  public void eraseArgument(int position) {
    BitSet one = new BitSet();
    one.set(position);
    eraseArguments(one);
  }

  /** Removes the arguments at these positions, which must be unused. */
  public void eraseArguments(BitSet positions) {
    for (int i = positions.nextSetBit(0); i >= 0; i = positions.nextSetBit(i + 1)) {
      if (argument(i).isUsed()) {
        throw new IllegalStateException(arguments[i] + " is still used");
      }
    }
    BlockArgument[] old = arguments;
    int oldCount = argumentCount;
    arguments = new BlockArgument[oldCount - positions.cardinality()];
    argumentCount = 0;
    for (int i = 0; i < oldCount; i++) {
      old[i].erased = positions.get(i);
      if (!old[i].erased) {
        old[i].index = argumentCount;
        arguments[argumentCount++] = old[i];
      }
    }
  }

  /** Whether there are no ops. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Whether there is exactly one op. */
  public boolean hasOneOp() {
    return first != null && first == last;
  }

  /** The first op, which {@link Operation#nextOp()} continues. */
  public @Nullable Operation firstOp() {
    return first;
  }

  /** The last op. */
  public @Nullable Operation lastOp() {
    return last;
  }

  /** The last op of a block that has one. */
  public Operation terminator() {
    if (last == null) {
      throw new IllegalStateException("the block has no terminator");
    }
    return last;
  }

  /** A copy of the list of ops. */
  public List<Operation> ops() {
    List<Operation> ops = new ArrayList<>();
    for (Operation op = first; op != null; op = op.next) {
      ops.add(op);
    }
    return ops;
  }

  @Override
  public Iterator<Operation> iterator() {
    return new LinkIterator<>(first, Operation::nextOp);
  }

  /** Adds an op, which must be in no block, at the end. */
  public void append(Operation op) {
    insertBefore(null, op);
  }

  /** Adds an op, which must be in no block, before another, or at the end for null. */
  public void insertBefore(@Nullable Operation anchor, Operation op) {
    if (op.block != null || op.isErased() || (anchor != null && anchor.block != this)) {
      throw new IllegalStateException(
          "cannot insert '"
              + op.opName()
              + "': it is in a block or erased, or the place for it is gone");
    }
    Operation before = anchor == null ? last : anchor.previous;
    op.block = this;
    link(before, op);
    link(op, anchor);
    long low = before == null ? Integer.MIN_VALUE / 2 : before.order;
    long high = anchor == null ? low + 2 * ORDER_STRIDE : anchor.order;
    low = before == null && anchor != null ? high - 2 * ORDER_STRIDE : low;
    long order = (low + high) >> 1;
    op.order = (int) order;
    if ((order == low || order != op.order) && !disordered) {
      disordered = true;
    }
  }

  void remove(Operation op) {
    link(op.previous, op.next);
    op.block = null;
    op.previous = null;
    op.next = null;
  }

  private void link(@Nullable Operation before, @Nullable Operation after) {
    if (before == null) {
      first = after;
    } else {
      before.next = after;
    }
    if (after == null) {
      last = before;
    } else {
      after.previous = before;
    }
  }

  boolean isBefore(Operation a, Operation b) {
    if (disordered) {
      renumber();
    }
    return a.order < b.order;
  }

  /** Readers on several threads may all find the order stale. */
  private synchronized void renumber() {
    int order = Integer.MIN_VALUE / 2;
    for (Operation op = disordered ? first : null; op != null; op = op.next) {
      op.order = order;
      order += ORDER_STRIDE;
    }
    disordered = false;
  }

  /** Moves an op and all after it to a new block that follows this one, and returns that block. */
  public Block splitBefore(@Nullable Operation op) {
    Block tail = new Block();
    parentRegion().insertBefore(next, tail);
    for (Operation moved = op, following; moved != null; moved = following) {
      following = moved.next;
      moved.moveToEnd(tail);
    }
    return tail;
  }

  /** The op in this block that is, or holds, the given one. */
  public @Nullable Operation ancestorOf(Operation op) {
    Operation ancestor = op;
    while (ancestor != null && ancestor.block != this) {
      ancestor = ancestor.parentOp();
    }
    return ancestor;
  }

  /**
   * The op here with this {@code sym_name}, in constant time once it has been found. It is for
   * folds and hooks, which have no table of their own.
   */
  public @Nullable Operation symbolNamed(StringAttr name) {
    Map<Attribute, Operation> known = symbols;
    Operation found = known == null ? null : known.get(name);
    if (found != null && found.block == this && found.attribute("sym_name") == name) {
      return found;
    }
    known = new HashMap<>();
    for (Operation op = first; op != null; op = op.next) {
      if (op.attribute("sym_name") instanceof StringAttr each) {
        known.putIfAbsent(each, op);
      }
    }
    symbols = known;
    return known.get(name);
  }

  /** The head of the list of edges into this block, which {@link Edge#next()} continues. */
  public @Nullable Edge firstEdge() {
    return firstEdge;
  }

  /** A copy of the list of edges into this block. */
  public List<Edge> incomingEdges() {
    List<Edge> edges = new ArrayList<>();
    for (Edge edge = firstEdge; edge != null; edge = edge.next) {
      edges.add(edge);
    }
    return edges;
  }

  /** Whether any terminator jumps here. */
  public boolean hasPredecessors() {
    return firstEdge != null;
  }

  /** The block that jumps here, if exactly one edge does. */
  public @Nullable Block singlePredecessor() {
    return firstEdge != null && firstEdge.next == null ? firstEdge.owner().block : null;
  }

  /** The blocks that the last op jumps to. */
  public List<Block> successors() {
    return last == null ? List.of() : last.allSuccessors();
  }

  /** Takes the block out of its region, keeping its contents. */
  public void detach() {
    if (region != null) {
      region.remove(this);
    }
  }

  /** Destroys the block. Nothing outside it may use it or its values. */
  public void erase() {
    Eraser.erase(List.of(this));
  }

  /** Destroys blocks that may use each other, but that nothing else uses. */
  public static void eraseAll(List<Block> blocks) {
    Eraser.erase(blocks);
  }
}
