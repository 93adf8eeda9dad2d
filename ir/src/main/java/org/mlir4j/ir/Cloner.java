package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies ops and regions. It maps each value and block to its copy; mapping one beforehand makes
 * the copies use a stand-in for it.
 */
public final class Cloner {
  private final IdentityHashMap<Value, Value> values = new IdentityHashMap<>();
  private final IdentityHashMap<Block, Block> blocks = new IdentityHashMap<>();

  /** A cloner that maps nothing yet. */
  public Cloner() {}

  /** Makes copies use {@code to} where the originals use {@code from}. */
  public Cloner map(Value from, Value to) {
    values.put(from, to);
    return this;
  }

  /** Maps each value to the one at the same position. */
  public Cloner map(List<? extends Value> from, List<? extends Value> to) {
    for (int i = 0; i < from.size(); i++) {
      values.put(from.get(i), to.get(i));
    }
    return this;
  }

  /** What the value is mapped to, or else the value. */
  public Value get(Value value) {
    return values.getOrDefault(value, value);
  }

  /** {@link #get(Value)} of each. */
  public List<Value> get(List<? extends Value> list) {
    return list.stream().map(this::get).toList();
  }

  /** The copy of a block, or else the block. */
  public Block get(Block block) {
    return blocks.getOrDefault(block, block);
  }

  /** A deep copy of the op, in no block. */
  public Operation clone(Operation op) {
    Job job = new Job();
    Operation copy = job.copy(op);
    job.finish();
    return copy;
  }

  /**
   * Copies a region's blocks into a region, before one of its blocks or at the end for null. A
   * block argument that is already mapped is left out of the copy.
   */
  public void cloneInto(Region source, Region target, @Nullable Block before) {
    Job job = new Job();
    job.copyBlocks(source, target, before);
    job.finish();
  }

  /** Operands are set last, since an op may use a value that is defined further down. */
  private final class Job {
    private final List<Operation> originals = new ArrayList<>();
    private final List<Operation> copies = new ArrayList<>();

    Operation copy(Operation op) {
      Operation copy =
          op.shell(op.resultTypes(), op.allSuccessors().stream().map(Cloner.this::get).toList());
      map(op.allResults(), copy.allResults());
      originals.add(op);
      copies.add(copy);
      return copy;
    }

    void copyBlocks(Region source, Region target, @Nullable Block before) {
      List<Block> sourceBlocks = source.blocks();
      for (Block block : sourceBlocks) {
        Block copy = new Block();
        blocks.put(block, copy);
        for (Value argument : block.arguments()) {
          if (!(values.containsKey(argument) && originals.isEmpty())) {
            values.put(argument, copy.addArgument(argument.type(), argument.location()));
          }
        }
        target.insertBefore(before, copy);
      }
      for (Block block : sourceBlocks) {
        for (Operation op : block) {
          get(block).append(copy(op));
        }
      }
    }

    void finish() {
      for (int n = 0; n < originals.size(); n++) {
        for (int i = 0; i < originals.get(n).regionCount(); i++) {
          copyBlocks(originals.get(n).regionAt(i), copies.get(n).regionAt(i), null);
        }
      }
      for (int n = 0; n < originals.size(); n++) {
        copies.get(n).setAllOperands(get(originals.get(n).allOperands()));
      }
    }
  }
}
