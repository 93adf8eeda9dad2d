package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Copies ops and regions. It maps each value and block to its copy; mapping one beforehand makes
 * the copies use a stand-in for it.
 */
public final class Cloner {
  private final IdentityHashMap<Value, Value> values = new IdentityHashMap<>(8);
  private final IdentityHashMap<Block, Block> blocks = new IdentityHashMap<>(2);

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
    Value mapped = values.get(value);
    return mapped == null ? value : mapped;
  }

  /** {@link #get(Value)} of each. */
  public List<Value> get(List<? extends Value> list) {
    Value[] mapped = new Value[list.size()];
    for (int i = 0; i < mapped.length; i++) {
      mapped[i] = get(list.get(i));
    }
    return Collections.unmodifiableList(Arrays.asList(mapped));
  }

  /** The copy of a block, or else the block. */
  public Block get(Block block) {
    return blocks.getOrDefault(block, block);
  }

  /** A deep copy of the op, in no block. */
  public Operation clone(Operation op) {
    if (op.regionCount() == 0) {
      Operation copy = shellOf(op);
      copyOperands(op, copy);
      return copy;
    }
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

  private Operation shellOf(Operation op) {
    List<Block> successors =
        op.successorCount() == 0 ? List.of() : op.allSuccessors().stream().map(this::get).toList();
    Operation copy = op.shell(op.resultTypes(), successors);
    for (int i = 0; i < op.resultCount(); i++) {
      values.put(op.resultAt(i), copy.resultAt(i));
    }
    return copy;
  }

  private void copyOperands(Operation op, Operation copy) {
    Value[] operands = new Value[op.operandCount()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = get(op.operandAt(i));
    }
    copy.initializeOperands(operands, operands.length);
  }

  /** Operands are set last, since an op may use a value that is defined further down. */
  private final class Job {
    private final List<Operation> originals = new ArrayList<>();
    private final List<Operation> copies = new ArrayList<>();

    Operation copy(Operation op) {
      Operation copy = shellOf(op);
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
        Block copy = get(block);
        for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
          copy.append(copy(op));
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
        copyOperands(originals.get(n), copies.get(n));
      }
    }
  }
}
