package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The blocks inside an op. Iterating it tolerates erasing or moving the current block. */
public final class Region implements Iterable<Block> {
  @Nullable Operation owner;
  @Nullable Block first;
  @Nullable Block last;
  int index;

  /** How many blocks there are, or -1 when they must be numbered again. */
  private volatile int count;

  /** An empty region of no op. */
  public Region() {}

  /** The op that has this region, which must have one. */
  public Operation owner() {
    if (owner == null) {
      throw new IllegalStateException("the region belongs to no op");
    }
    return owner;
  }

  /** The region that holds the owner, if any. */
  public @Nullable Region parentRegion() {
    return owner == null || owner.block == null ? null : owner.block.region;
  }

  /** Whether it belongs to an op. */
  public boolean isAttached() {
    return owner != null;
  }

  /** The position among the owner's regions. */
  public int index() {
    return index;
  }

  /** Whether there are no blocks. */
  public boolean isEmpty() {
    return first == null;
  }

  /** Whether there is exactly one block. */
  public boolean hasOneBlock() {
    return first != null && first == last;
  }

  /** How many blocks there are. */
  public int blockCount() {
    if (count < 0) {
      int position = 0;
      for (Block block = first; block != null; block = block.next) {
        block.index = position++;
      }
      count = position;
    }
    return count;
  }

  /** The first block, which {@link Block#nextBlock()} continues. */
  public @Nullable Block firstBlock() {
    return first;
  }

  /** The last block. */
  public @Nullable Block lastBlock() {
    return last;
  }

  /** The first block of a region that has one. */
  public Block entry() {
    if (first == null) {
      throw new IllegalStateException("the region is empty");
    }
    return first;
  }

  /** A copy of the list of blocks. */
  public List<Block> blocks() {
    List<Block> blocks = new ArrayList<>();
    for (Block block = first; block != null; block = block.next) {
      blocks.add(block);
    }
    return blocks;
  }

  @Override
  public Iterator<Block> iterator() {
    return new LinkIterator<>(first, Block::nextBlock);
  }

  /** Adds a new, empty block at the end. */
  public Block addBlock() {
    Block block = new Block();
    insertBefore(null, block);
    return block;
  }

  /** Moves a block to just before another of this region, or to the end for null. */
  public void insertBefore(@Nullable Block anchor, Block block) {
    if (anchor != null && anchor.region != this) {
      throw new IllegalArgumentException("the anchor is in another region");
    }
    if (anchor != block) {
      block.detach();
      block.region = this;
      link(anchor == null ? last : anchor.previous, block);
      link(block, anchor);
    }
  }

  /** Moves all blocks of another region to the end of this one. */
  public void takeBlocks(Region source) {
    for (Block block : source.blocks()) {
      insertBefore(null, block);
    }
  }

  void remove(Block block) {
    link(block.previous, block.next);
    block.region = null;
    block.previous = null;
    block.next = null;
  }

  private void link(@Nullable Block before, @Nullable Block after) {
    if (count >= 0) {
      count = -1;
    }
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

  /** Whether the other region is this one or lies inside it. */
  public boolean contains(@Nullable Region other) {
    Region ancestor = other;
    while (ancestor != null && ancestor != this) {
      ancestor = ancestor.parentRegion();
    }
    return ancestor != null;
  }

  /** Whether the value is defined in this region, at any depth. */
  public boolean defines(Value value) {
    return contains(value.parentBlock().region);
  }

  /** Whether a value must be defined before it is used here. If not, this is a graph region. */
  public boolean hasDominance() {
    return !hasOneBlock() || owner == null || !owner.definition.mayHaveGraphRegions();
  }

  /** Visits every op inside, each before the ops it holds. */
  public void walk(Consumer<Operation> visitor) {
    for (Block block : this) {
      for (Operation op : block) {
        op.walk(visitor);
      }
    }
  }

  /** The values that are used inside but defined outside, in order of first use. */
  public Set<Value> capturedValues() {
    Set<Value> captured = new LinkedHashSet<>();
    // A value's region is around its users, and so is seen before them.
    Set<Region> inside = new HashSet<>();
    walk(op -> {
      inside.add(op.parentRegion());
      for (Value operand : op.allOperands()) {
        if (!inside.contains(operand.parentBlock().region)) {
          captured.add(operand);
        }
      }
    });
    return captured;
  }
}
