package org.mlir4j.fortran.acc.host;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.BoxDimsOp;
import org.mlir4j.fortran.acc.ComputeOp;
import org.mlir4j.fortran.acc.GangsOp;
import org.mlir4j.fortran.acc.LoopOp;
import org.mlir4j.fortran.acc.PrivateCopyOp;
import org.mlir4j.fortran.acc.RecipeOp;
import org.mlir4j.fortran.acc.host.Access.Mode;
import org.mlir4j.fortran.attribute.VariableFlag;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.schema.Effect;

/**
 * What each chunk of a loop needs for itself if the chunks are to run at once.
 *
 * @param reductions the reductions of the loop, and those of constructs around it that it adds to
 * @param copies the private variables of the compute construct that only this loop uses
 * @param temporaries the accesses to each scalar that every iteration sets before it reads it
 */
record Sharing(
    List<PrivateCopyOp> reductions, List<PrivateCopyOp> copies, List<List<Access>> temporaries) {
  /** Null if the loop must run in order. */
  static @Nullable Sharing of(LoopOp loop, Callees callees) {
    boolean isPromised = loop.isIndependentOnHost();
    if (!mayBeShared(loop) || !(isPromised || loop.isAutomaticOnHost())) {
      return null;
    }
    Accesses accesses = new Accesses(loop.region(), callees);
    if (accesses.isOrdered || (!isPromised && accesses.calls)) {
      return null;
    }
    Map<Object, List<Access>> variables = new LinkedHashMap<>();
    accesses.all.forEach(access ->
        variables
            .computeIfAbsent(Access.variableOf(access.address()), _ -> new ArrayList<>())
            .add(access));
    Sharing sharing =
        new Sharing(
            new ArrayList<>(loop.reductionOperands().stream().map(Copy::clauseOf).toList()),
            new ArrayList<>(),
            new ArrayList<>());
    Variation variation = new Variation(loop, accesses.all);
    Independence proof = new Independence(loop, variables);
    for (List<Access> each : variables.values()) {
      Value root = Access.rootOf(each.getFirst().address());
      if (isOwn(root, loop)
          && each.stream()
              .noneMatch(access ->
                  !isPromised
                      && access.changes()
                      && Access.isDeclared(access.address(), VariableFlag.POINTER))) {
        continue;
      }
      if (each.stream()
          .noneMatch(access -> isPromised ? access.changes() : access.mode() != Mode.READ)) {
        continue;
      }
      PrivateCopyOp outer = root.definingOp() instanceof PrivateCopyOp clause ? clause : null;
      if (isPromised && outer instanceof PrivateCopyOp.ReductionOp) {
        sharing.reductions.add(outer);
      } else if (Scalars.isTemporary(loop, each, accesses.calls)) {
        sharing.temporaries.add(each);
      } else if (Scalars.isScalar(root)) {
        return null;
      } else if (isPromised && outer != null && isOnlyUsedBy(loop, outer)) {
        sharing.copies.add(outer);
      } else if (!(isPromised
              && outer == null
              && each.stream().filter(Access::changes).allMatch(variation::moves))
          && !proof.holdsFor(each.stream().filter(access -> !readsDescriptor(access)).toList())) {
        return null;
      }
    }
    return sharing.reductions.stream().allMatch(clause -> Partials.canHold(clause.accVar().type()))
        ? sharing
        : null;
  }

  /** A loop outside any compute construct belongs to a routine, and only its gangs are threads. */
  private static boolean mayBeShared(LoopOp loop) {
    ComputeOp compute = loop.ancestor(ComputeOp.class);
    return !loop.step().isEmpty()
        && loop.resultCount() == 0
        && loop.ancestor(RecipeOp.class) == null
        && loop.ancestorWith(FunctionLike.class) != null
        && (compute == null
            ? loop.gang() != null || !loop.gangOperands().isEmpty()
            : compute instanceof GangsOp);
  }

  private static boolean isOwn(Value root, LoopOp loop) {
    Operation source = root.definingOp();
    return loop.copies().contains(root)
        || (source != null
            && loop.holds(source)
            && (source instanceof PrivateCopyOp
                || Host.isVariable(source)
                || Effects.has(source, Effect.ALLOCATE)));
  }

  private static boolean readsDescriptor(Access access) {
    return access.mode() == Mode.READ
        && (access.op() instanceof BoxDimsOp
            || (access.op().resultCount() == 1
                && access.op().resultAt(0).type() instanceof BaseBoxType));
  }

  private static boolean isOnlyUsedBy(LoopOp loop, PrivateCopyOp clause) {
    Operation compute = loop.parentOp();
    if (!(compute instanceof ComputeOp) || !compute.regionAt(0).hasOneBlock()) {
      return false;
    }
    Deque<Value> names = new ArrayDeque<>(List.of(clause.accVar()));
    while (!names.isEmpty()) {
      Value name = names.remove();
      for (Operation user : name.users()) {
        if (user != compute && !loop.holds(user)) {
          if (user.resultCount() != 1 || Access.sourceOf(user.resultAt(0)) != name) {
            return false;
          }
          names.add(user.resultAt(0));
        }
      }
    }
    return true;
  }
}
