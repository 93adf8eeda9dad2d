package org.mlir4j.linalg.bufferization.oneshot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.ParallelCombining;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dominance;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.PassDefinition;
import org.mlir4j.schema.PassDef;

/** Computes a tensor where it is going to be inserted, and not in a tensor.empty. */
@PassDef("eliminate-empty-tensors")
public record EliminateEmptyTensors() implements Pass {
  /** Keeps the search for what to move short. */
  private static final int MAX_MOVED = 64;

  @Override
  public void run(Operation root, PassContext context) {
    OneShotBufferize options =
        (OneShotBufferize)
            PassDefinition.get(root.context(), "one-shot-bufferize")
                .create(root instanceof ModuleOp ? "bufferize-function-boundaries" : "");
    new Functions(root, options)
        .forEachFlow(flow -> {
          Dominance dominance = new Dominance();
          Set<Access> followed = new HashSet<>();
          flow.postOrder.stream()
              .filter(site ->
                  site.op.has(Insertion.class)
                      && TensorFlow.isTensor(site.op.as(Insertion.class).inserted().value()))
              .forEach(site ->
                  emptyUses(site, followed)
                      .forEach(use -> eliminate(use, site.op.as(Insertion.class), dominance)));
        });
  }

  /** The uses of empty tensors of which the inserted tensor is an updated copy. */
  private static List<Use> emptyUses(Site insertion, Set<Access> followed) {
    List<Use> found = new ArrayList<>();
    Deque<Access> pending = new ArrayDeque<>(List.of(insertion.accesses.getFirst()));
    for (Access access = pending.pollLast(); access != null; access = pending.pollLast()) {
      TensorNode tensor = access.tensor;
      if (access.use.value().definingOp() instanceof EmptyOp) {
        found.add(access.use);
      } else if (tensor.value instanceof OpResult && followed.add(access)) {
        // Of several choices, only the one that is taken must have the size of the part.
        boolean sized =
            tensor.sources.size() == 1 || ((ShapedType) tensor.value.type()).hasStaticShape();
        tensor.sources.stream()
            .filter(source -> sized && Conflicts.keepsElementsInPlace(source, tensor))
            .forEach(pending::add);
      }
    }
    return found;
  }

  /** insert(f(empty), x, part) → insert(f(x[part]), x, part) */
  private static void eliminate(Use use, Insertion insertion, Dominance dominance) {
    Value empty = use.value();
    if (((ShapedType) empty.type()).elementType()
            != ((ShapedType) insertion.target().value().type()).elementType()
        || !partIsSureToFit(use, insertion)) {
      return;
    }
    Operation place =
        placeFor(((OpResult) empty).owner(), use.owner(), insertion.partOperands(), dominance);
    if (place == null && !computeBefore(use.owner(), insertion.partOperands(), dominance)) {
      return;
    }
    place = place == null ? use.owner() : place;
    Builder builder = Builder.before(place).locateAt(insertion.op());
    Value part = insertion.overwrittenPart(builder);
    if (part != null && ShapedType.haveCompatibleShapes(List.of(part.type(), empty.type()))) {
      use.set(Tensor.castTo(builder, empty.type(), part));
    }
  }

  /**
   * The earliest op, from the empty tensor up to its user, before which all the values are
   * available.
   */
  private static @Nullable Operation placeFor(
      Operation empty, Operation user, List<Value> needed, Dominance dominance) {
    return Stream.concat(
            Stream.of(empty),
            needed.stream()
                .map(value ->
                    value instanceof OpResult result
                        ? result.owner().nextOp()
                        : value.parentBlock().firstOp()))
        .filter(place ->
            place != null
                && (place == user || dominance.properlyDominates(place, user))
                && needed.stream().allMatch(value -> dominance.dominates(value, place)))
        .findFirst()
        .orElse(null);
  }

  /**
   * Moves the ops that compute the values up to an op, if all have no effects, lie in its block and
   * do not depend on it.
   */
  private static boolean computeBefore(Operation user, List<Value> needed, Dominance dominance) {
    Set<Operation> late = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(needed);
    for (Value value = pending.poll(); value != null; value = pending.poll()) {
      if (dominance.dominates(value, user)) {
        continue;
      }
      Operation op = value.definingOp();
      if (op == null
          || op == user
          || op.parentBlock() != user.parentBlock()
          || !Effects.isFree(op)
          || !Effects.isSpeculatable(op)
          || late.size() == MAX_MOVED) {
        return false;
      }
      if (late.add(op)) {
        op.walk(inner ->
            inner.allOperands().stream()
                .filter(used -> op.allRegions().stream().noneMatch(region -> region.defines(used)))
                .forEach(pending::add));
      }
    }
    late.stream()
        .sorted((a, b) -> a == b ? 0 : dominance.properlyDominates(a, b) ? -1 : 1)
        .toList()
        .forEach(op -> op.moveBefore(user));
    return true;
  }

  /** An insertion that may not run says nothing about its offsets and sizes. */
  private static boolean partIsSureToFit(Use use, Insertion insertion) {
    Operation op =
        insertion.op().has(ParallelCombining.class)
            ? insertion.op().parentRegion().owner()
            : insertion.op();
    return op.parentBlock().ancestorOf(use.owner()) != null
        || (insertion.partOperands().size() == 1
            && ((ShapedType) use.value().type()).hasStaticShape());
  }
}
