package org.mlir4j.rewrite;

import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;

/**
 * A builder that also changes and erases IR, and tells a listener. The methods that finish a
 * rewrite return true, so that a pattern can end with {@code return rewriter.replace(...)}.
 */
public class Rewriter extends Builder {
  private final RewriteListener listener;
  final @Nullable TraceRecorder recorder;
  private int changes;
  private @Nullable String reason;

  /** A rewriter with no insertion point, that nobody listens to. */
  public Rewriter(Context context) {
    this(context, RewriteListener.NONE);
  }

  /** A rewriter with no insertion point. */
  public Rewriter(Context context, RewriteListener listener) {
    super(context);
    PatternTrace trace = context.setting(PatternTrace.class);
    recorder = trace == null ? null : new TraceRecorder(trace, listener);
    this.listener = recorder == null ? listener : recorder;
  }

  /**
   * Tries a pattern on an op, and returns whether it applied.
   *
   * @throws MlirException if the pattern changes IR and then reports failure
   */
  public final boolean apply(Pattern pattern, Operation op) {
    insertBefore(op).locateAt(op);
    int before = changes;
    reason = null;
    if (recorder != null) {
      recorder.begin("pattern '" + pattern.name() + "'", op);
    }
    if (attempt(pattern, op)) {
      listener.applied(pattern, op);
      return true;
    }
    if (changes != before) {
      throw op.error("pattern '%s' changed the IR and then reported failure", pattern.name());
    }
    listener.declined(pattern, op, reason);
    return false;
  }

  /** A crash is marked with where it happened, for the pass manager to report. */
  private boolean attempt(Pattern pattern, Operation op) {
    try {
      return pattern.apply(op, this);
    } catch (RuntimeException e) {
      if (!(e instanceof MlirException)) {
        e.addSuppressed(
            MlirException.at(
                op.location(), "in pattern '%s' on '%s'", pattern.name(), op.opName()));
      }
      throw e;
    }
  }

  /** Says why the pattern does not apply, and returns false. */
  public final boolean decline(String why) {
    reason = why;
    return false;
  }

  @Override
  protected void inserted(Operation op) {
    changes++;
    for (Operation each = op;
        each != null && listener != RewriteListener.NONE;
        each = Walk.next(each, op)) {
      listener.inserted(each);
    }
  }

  /** Replaces each result of an op with a value, and erases the op. */
  public boolean replace(Operation op, List<? extends Value> replacements) {
    if (replacements.size() != op.resultCount()) {
      throw op.error(
          "its %s results cannot be replaced by %s values", op.resultCount(), replacements.size());
    }
    listener.replacing(op, replacements);
    for (int i = 0; i < replacements.size(); i++) {
      replaceUses(op.resultAt(i), replacements.get(i));
    }
    return erase(op);
  }

  /** Replaces the one result of an op, and erases the op. */
  public final boolean replace(Operation op, Value replacement) {
    return replace(op, List.of(replacement));
  }

  /** Replaces the results of an op with those of another, and erases the first. */
  public final boolean replace(Operation op, Operation replacement) {
    return replace(op, replacement.allResults());
  }

  /** Replaces the op if there is a value, and says whether there was. */
  public final boolean replaceIfPresent(Operation op, @Nullable Value replacement) {
    return replacement != null && replace(op, replacement);
  }

  /** Replaces the op if there are values, and says whether there were. */
  public final boolean replaceIfPresent(
      Operation op, @Nullable List<? extends Value> replacements) {
    return replacements != null && replace(op, replacements);
  }

  /** Erases an op whose results are unused. An insertion point before it moves to the next op. */
  public boolean erase(Operation op) {
    announceErasure(op);
    stepOver(op);
    op.erase();
    return true;
  }

  private void announceErasure(Operation op) {
    changes++;
    for (Operation each = Walk.firstPostOrder(op);
        each != null;
        each = Walk.nextPostOrder(each, op)) {
      listener.erasing(each);
    }
  }

  private void stepOver(Operation leaving) {
    if (insertionAnchor() == leaving && leaving.isAttached()) {
      insertAfter(leaving);
    }
  }

  /** Makes every use of a value a use of another. */
  public void replaceUses(Value from, Value to) {
    for (Use use = from.firstUse(); use != null && from != to; use = from.firstUse()) {
      setOperand(use, to);
    }
  }

  /** Makes every use of each value a use of the one at the same position. */
  public final void replaceUses(List<? extends Value> from, List<? extends Value> to) {
    if (from.size() != to.size()) {
      throw new IllegalArgumentException(
          from.size() + " values cannot be replaced by " + to.size());
    }
    List<Value> replacements = List.copyOf(to);
    for (int i = 0; i < replacements.size(); i++) {
      replaceUses(from.get(i), replacements.get(i));
    }
  }

  /** Replaces the uses that pass a test, and says whether there were any. */
  public final boolean replaceUsesIf(Value from, Value to, Predicate<Use> test) {
    boolean any = false;
    for (Use use = from.firstUse(), next; use != null && from != to; use = next) {
      next = use.next();
      if (test.test(use)) {
        any = setOperand(use, to);
      }
    }
    return any;
  }

  /** Sets one operand. */
  public final boolean setOperand(Use use, Value value) {
    use.set(value);
    return modified(use.owner());
  }

  /** Sets the operand at a position among all of an op's. */
  public final boolean setOperand(Operation op, int index, Value value) {
    return setOperand(op.useAt(index), value);
  }

  /** Runs code that changes an op in place. */
  public final boolean modify(Operation op, Runnable change) {
    change.run();
    return modified(op);
  }

  final boolean modified(Operation op) {
    changes++;
    listener.modified(op);
    return true;
  }

  /** Moves an op into a block, before one of its ops or to the end for null. */
  public final void move(Operation op, Block block, @Nullable Operation before) {
    if (op != before) {
      stepOver(op);
      op.detach();
      block.insertBefore(before, op);
      changes++;
      listener.inserted(op);
    }
  }

  /** Moves an op to just before another. */
  public final void moveBefore(Operation op, Operation anchor) {
    move(op, anchor.parentBlock(), anchor);
  }

  /** Moves an op to just after another. */
  public final void moveAfter(Operation op, Operation anchor) {
    move(op, anchor.parentBlock(), anchor.nextOp());
  }

  /**
   * Moves all ops of a block to just before an op, puts values in place of its arguments, and
   * erases it.
   */
  public final void inlineBlockBefore(
      Block source, Operation anchor, List<? extends Value> arguments) {
    inlineBlock(source, anchor.parentBlock(), anchor, arguments);
  }

  /**
   * Moves all ops of a block to the end of another, puts values in place of its arguments, and
   * erases it.
   */
  public final void mergeBlocks(Block source, Block target, List<? extends Value> arguments) {
    inlineBlock(source, target, null, arguments);
  }

  /**
   * Replaces an op by the ops of a block, and its results by the operands of that block's
   * terminator.
   */
  public final boolean replaceWithBlock(
      Operation op, Block source, List<? extends Value> arguments) {
    Operation terminator = source.terminator();
    inlineBlockBefore(source, op, arguments);
    replace(op, terminator.allOperands());
    return erase(terminator);
  }

  private void inlineBlock(
      Block source, Block target, @Nullable Operation before, List<? extends Value> arguments) {
    replaceUses(source.arguments(), arguments);
    Operation anchor = insertionAnchor();
    boolean insertingInSource =
        anchor != null && anchor.isAttached() && anchor.parentBlock() == source;
    for (Operation op = source.firstOp(); op != null; op = source.firstOp()) {
      move(op, target, before);
    }
    if (insertingInSource) {
      insertAt(target, anchor);
    }
    eraseBlock(source);
  }

  /**
   * Moves an op and all after it, or nothing for null, to a new block that follows, and returns
   * that block.
   */
  public final Block splitBlock(Block block, @Nullable Operation first) {
    Block tail = block.splitBefore(first);
    changes++;
    for (Operation op = tail.firstOp(); op != null; op = op.nextOp()) {
      if (op == insertionAnchor()) {
        insertBefore(op);
      }
      listener.inserted(op);
    }
    return tail;
  }

  /**
   * Adds an empty block to a region, before one of its blocks or at the end for null, and inserts
   * in it from now on.
   */
  public final Block createBlock(
      Region region, @Nullable Block before, List<? extends Type> argumentTypes) {
    Block block = new Block();
    block.addArguments(argumentTypes, location());
    moveBlock(block, region, before);
    insertAtEnd(block);
    return block;
  }

  /** Moves a block into a region, before one of its blocks or to the end for null. */
  public final void moveBlock(Block block, Region region, @Nullable Block before) {
    changes++;
    region.insertBefore(before, block);
  }

  /** Moves all blocks of a region into another, before one of its blocks or to the end for null. */
  public final void moveRegion(Region source, Region target, @Nullable Block before) {
    for (Block block : source.blocks()) {
      moveBlock(block, target, before);
    }
  }

  /** Moves all blocks of a region to the end of another. */
  public final void moveRegion(Region source, Region target) {
    moveRegion(source, target, null);
  }

  /** Inserts, before an op, one like it with other results, and moves the regions there. */
  public final <T extends Operation> T withResults(T op, List<? extends Type> types) {
    @SuppressWarnings("unchecked") // A copy has the op's class.
    T copy = (T) insertBefore(op).insert(op.copyWith(op.allOperands(), types));
    for (int i = 0; i < op.regionCount(); i++) {
      moveRegion(op.regionAt(i), copy.regionAt(i));
    }
    return copy;
  }

  /** Erases a block. Nothing outside it may use it or its values. */
  public final void eraseBlock(Block block) {
    eraseBlocks(List.of(block));
  }

  /** Erases blocks that may use each other, but that nothing else uses. */
  public void eraseBlocks(List<Block> blocks) {
    changes++;
    for (Block block : blocks) {
      for (Operation op = block.lastOp(); op != null; op = op.previousOp()) {
        announceErasure(op);
      }
    }
    Block.eraseAll(blocks);
  }

  /** Folds an op, usually one just made, and returns what then stands for its results. */
  public final List<Value> fold(Operation op) {
    return Folding.simplify(this, op);
  }

  /**
   * Folds the op that was just made to give this value: {@code rewriter.fold(Arith.addi(rewriter,
   * a, b))}.
   */
  public final Value fold(Value result) {
    return Folding.simplify(this, result);
  }

  /** Makes a constant the way the dialect of an op does, if it can. */
  public final @Nullable Value materialize(Operation like, Attribute constant, Type type) {
    return Folding.materialize(this, like, constant, type);
  }
}
