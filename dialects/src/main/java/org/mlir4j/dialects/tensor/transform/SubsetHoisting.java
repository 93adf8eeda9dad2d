package org.mlir4j.dialects.tensor.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.ub.PoisonOp;
import org.mlir4j.dialects.vector.ContractionOp;
import org.mlir4j.dialects.vector.OuterProductOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/** Lets a loop carry the part of a tensor that it updates at one place in every iteration. */
@PassDef("loop-invariant-subset-hoisting")
public record SubsetHoisting() implements LocalPass {

  @Override
  public boolean transform(Operation piece) {
    Rewriter rewriter = new Rewriter(piece.context());
    boolean changed = false;
    for (Operation op = Walk.firstPostOrder(piece), next; op != null; op = next) {
      next = Walk.nextPostOrder(op, piece);
      changed |= op instanceof ForOp loop && hoist(rewriter, loop) != loop;
    }
    return changed;
  }

  /**
   * for(t) { insert(f(extract(t)), t) } → insert(for(extract(t)) { f }, t)
   *
   * @return the loop that replaces the given one, or that itself
   */
  public static ForOp hoist(Rewriter rewriter, ForOp loop) {
    ForOp current = loop;
    for (int i = 0; i < current.resultCount(); i++) {
      List<Subset> subsets =
          current.resultAt(i).type() instanceof TensorType ? subsetsOf(current, i) : List.of();
      for (int read = 0; read < subsets.size(); read++) {
        Subset insertion = partner(current, subsets, read);
        if (insertion != null) {
          current = hoist(rewriter, current, i, subsets.get(read), insertion);
        }
      }
    }
    return current;
  }

  /**
   * The ops that use a carried tensor on its way to the next iteration, through inner loops too,
   * with those that read a version before the one that updates it. Empty if it has any other use.
   */
  private static List<Subset> subsetsOf(ForOp loop, int position) {
    List<Subset> subsets = new ArrayList<>();
    Value tensor = loop.regionIterArgs().get(position);
    Deque<Use> entered = new ArrayDeque<>();
    while (true) {
      Use onward = null;
      for (Use use : tensor.uses()) {
        Subset subset = Subset.of(use);
        if (subset != null && subset.inserted() == null) {
          subsets.add(subset);
        } else if (onward == null) {
          onward = use;
        } else {
          return List.of();
        }
      }
      ForOp current = entered.isEmpty() ? loop : (ForOp) entered.peek().owner();
      int slot = entered.isEmpty() ? position : entered.peek().index() - current.initArgs().start();
      if (onward == null || onward.owner().parentBlock() != current.body()) {
        return List.of();
      }
      Subset insertion = Subset.of(onward);
      if (insertion != null) {
        subsets.add(insertion);
        tensor = onward.owner().resultAt(0);
      } else if (onward.owner() instanceof ForOp inner) {
        entered.push(onward);
        tensor = inner.regionIterArgs().get(onward.index() - inner.initArgs().start());
      } else if (onward.owner() != current.body().terminator() || onward.index() != slot) {
        return List.of();
      } else if (entered.poll() == null) {
        return subsets;
      } else {
        tensor = current.resultAt(slot);
      }
    }
  }

  /**
   * The later insertion of what an extraction takes out, if nothing else touches that and both can
   * move.
   */
  private static @Nullable Subset partner(ForOp loop, List<Subset> subsets, int position) {
    Subset extraction = subsets.get(position);
    if (extraction.inserted() != null || !isInvariant(loop, extraction)) {
      return null;
    }
    Subset insertion = null;
    for (int i = 0; i < subsets.size(); i++) {
      Subset other = subsets.get(i);
      if (insertion == null
          && i > position
          && other.inserted() != null
          && other.isSameAs(extraction)) {
        insertion = other;
      } else if (i != position && !other.isApartFrom(extraction)) {
        return null;
      }
    }
    return insertion != null
            && isInvariant(loop, insertion)
            && ignoresPadding(extraction.op(), insertion.op(), _ -> false)
        ? insertion
        : null;
  }

  private static boolean isInvariant(ForOp loop, Subset subset) {
    Operation op = subset.op();
    for (int i = subset.tensor().index() + 1; i < op.operandCount(); i++) {
      if (loop.region().defines(op.operandAt(i))) {
        return false;
      }
    }
    return op.parentBlock() == loop.body();
  }

  /**
   * A lane that is not moved is padding in every iteration, but would keep what was computed for
   * it. That is harmless if it cannot reach another lane.
   *
   * @param lanewise further ops that are taken to keep lanes apart
   */
  public static boolean ignoresPadding(
      Operation extraction, Operation insertion, Predicate<Operation> lanewise) {
    if (!(extraction instanceof TransferReadOp read)
        || read.movesAllLanes()
        || read.padding().definingOp() instanceof PoisonOp) {
      return true;
    }
    Set<Value> seen = new HashSet<>();
    Deque<Value> pending = new ArrayDeque<>(read.allResults());
    while (!pending.isEmpty()) {
      for (Use use : pending.pop().uses()) {
        List<Value> reached =
            use.owner() == insertion
                ? List.of()
                : lanewise.test(use.owner()) ? use.owner().allResults() : sameLanes(use);
        if (reached == null || use.owner() == insertion.parentBlock().terminator()) {
          return false;
        }
        reached.stream().filter(seen::add).forEach(pending::add);
      }
    }
    return true;
  }

  /**
   * The values that an operand flows into, if each of its lanes reaches only the same lane of them.
   */
  private static @Nullable List<Value> sameLanes(Use use) {
    Operation op = use.owner();
    if (op instanceof ForOp loop) {
      int slot = use.index() - loop.initArgs().start();
      return List.of(loop.regionIterArgs().get(slot), loop.resultAt(slot));
    }
    if (op.parentOp() instanceof ForOp loop && op == loop.body().terminator()) {
      return List.of(loop.regionIterArgs().get(use.index()), loop.resultAt(use.index()));
    }
    boolean accumulates =
        (op instanceof ContractionOp || op instanceof OuterProductOp) && use.index() == 2;
    return accumulates || (op.has(Elementwise.class) && Effects.isSpeculatable(op))
        ? op.allResults()
        : null;
  }

  private static ForOp hoist(
      Rewriter rewriter, ForOp loop, int position, Subset extraction, Subset insertion) {
    Value part = extraction.op().resultAt(0);
    Use inserted = requireNonNull(insertion.inserted());
    rewriter.replaceUses(part, loop.body().addArgument(part.type(), part.location()));
    Operation yield = loop.body().terminator();
    rewriter.modify(yield, () -> loop.yieldedValues().append(List.of(inserted.value())));
    rewriter.replaceUses(insertion.op().resultAt(0), insertion.tensor().value());
    rewriter.moveBefore(extraction.op(), loop);
    rewriter.setOperand(extraction.tensor(), loop.initArgs().get(position));
    List<Value> operands = new ArrayList<>(loop.allOperands());
    operands.add(part);
    ForOp wider =
        (ForOp)
            rewriter
                .insertBefore(loop)
                .insert(loop.copyWith(operands, loop.body().terminator().operandTypes()));
    rewriter.moveRegion(loop.region(), wider.region());
    rewriter.moveAfter(insertion.op(), wider);
    List<Value> results = new ArrayList<>(wider.allResults());
    rewriter.setOperand(inserted, results.removeLast());
    rewriter.setOperand(insertion.tensor(), results.set(position, insertion.op().resultAt(0)));
    rewriter.replace(loop, results);
    return wider;
  }
}
