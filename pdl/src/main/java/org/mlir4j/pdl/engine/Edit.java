package org.mlir4j.pdl.engine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.FusedLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.trait.NoTerminator;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * The changes of one rewrite. A pattern is data from the user, so each is checked, and a bad one is
 * an error at the pattern.
 */
final class Edit {
  private final Rewriter rewriter;

  /** The matched ops, until their location is needed. */
  private List<Operation> matched;

  /** What must be valid once the rewrite is over, with the step that is to blame. */
  private final List<Suspect> suspects = new ArrayList<>(2);

  private record Suspect(Operation op, Operation step, String problem) {}

  private final List<Block> reopened = new ArrayList<>(0);

  Edit(Rewriter rewriter, List<Operation> matched) {
    this.rewriter = rewriter;
    this.matched = matched;
  }

  /** The rewriter, at the fused location of all that was matched. */
  Rewriter located() {
    if (!matched.isEmpty()) {
      List<Location> places = new ArrayList<>(matched.size());
      for (int i = 0; i < matched.size(); i++) {
        places.add(matched.get(i).location());
      }
      rewriter.locateAt(
          places.size() == 1 ? places.get(0) : FusedLocation.get(rewriter.context(), places, null));
      matched = List.of();
    }
    return rewriter;
  }

  static MlirException fault(Operation step, String format, @Nullable Object... arguments) {
    return MlirException.at(step.location(), format, arguments);
  }

  /** The entity, unless it was not found, or is gone. */
  <T> T requireAlive(Operation step, @Nullable T entity) {
    if (entity == null) {
      throw fault(
          step, "it uses an operand, a result or an attribute that the operation does not have");
    }
    if (entity instanceof List<?> range) {
      for (int i = 0; i < range.size(); i++) {
        requireAlive(step, range.get(i));
      }
    }
    Object owner = entity instanceof Value value ? value.definingOp() : entity;
    if (owner instanceof Operation op && op.isErased()) {
      throw fault(step, "it uses a '%s' that has been erased or replaced", op.opName());
    }
    return entity;
  }

  Operation create(Operation step, OpState state) {
    Operation holder =
        rewriter.insertionBlock().isAttached() ? rewriter.insertionBlock().parentOp() : null;
    if (holder == null || holder.isErased()) {
      throw fault(step, "the block that it should go into has been erased");
    }
    Operation op = rewriter.create(state);
    suspects.add(new Suspect(op, step, "the operation that it makes is not valid"));
    return op;
  }

  void replace(Operation step, Operation op, List<Value> values) {
    if (values.size() != op.resultCount()) {
      throw fault(
          step,
          "the %s result(s) of '%s' cannot be replaced by %s value(s)",
          op.resultCount(),
          op.opName(),
          values.size());
    }
    for (int i = 0; i < values.size(); i++) {
      Value value = values.get(i);
      Operation source = value.definingOp();
      if (source == op) {
        throw fault(step, "'%s' cannot be replaced by its own result", op.opName());
      }
      for (Use use = op.resultAt(i).firstUse(); use != null; use = use.next()) {
        if (use.owner() == source && source.parentRegion().hasDominance()) {
          throw fault(
              step, "the replacement of '%s' uses the result that it replaces", op.opName());
        }
        if (value.type() != use.value().type() && !(rewriter instanceof ConversionRewriter)) {
          suspects.add(
              new Suspect(
                  use.owner(),
                  step,
                  "a user cannot take " + value.type() + " in place of " + use.value().type()));
        }
      }
    }
    noteRemoval(op);
    rewriter.replace(op, values);
  }

  void erase(Operation step, Operation op) {
    if (op.isUsed() && !(rewriter instanceof ConversionRewriter)) {
      throw fault(step, "'%s' cannot be erased, as its results are still used", op.opName());
    }
    noteRemoval(op);
    rewriter.erase(op);
  }

  private void noteRemoval(Operation op) {
    if (op.nextOp() == null && op.isAttached() && op.definition().mayBeTerminator()) {
      reopened.add(op.parentBlock());
    }
  }

  void verify(Operation rewrite) {
    for (int i = 0; i < suspects.size(); i++) {
      Suspect suspect = suspects.get(i);
      try {
        if (!suspect.op.isErased()) {
          suspect.op.verify();
        }
      } catch (MlirException e) {
        throw fault(suspect.step, "%s: %s", suspect.problem, e.diagnostic().message());
      }
    }
    for (int i = 0; i < reopened.size(); i++) {
      Block block = reopened.get(i);
      Operation holder = block.isAttached() ? block.parentOp() : null;
      Operation last = block.lastOp();
      boolean needsOne =
          holder != null
              && !holder.isErased()
              && (!block.parentRegion().hasOneBlock()
                  || (holder.definition().isRegistered() && !holder.has(NoTerminator.class)));
      if (needsOne && (last == null || !last.definition().mayBeTerminator())) {
        throw fault(rewrite, "it leaves a block without a terminator");
      }
    }
  }
}
