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
import org.mlir4j.ir.trait.FunctionLike;

/** Decides whether the chunks of a loop may run at once, and what each then needs for itself. */
final class Sharing {
  /** The reductions of the loop, and those of constructs around it that it adds to. */
  final List<PrivateCopyOp> reductions = new ArrayList<>();

  /** The private variables of the compute construct that only this loop uses. */
  final List<PrivateCopyOp> copies = new ArrayList<>();

  /** The accesses to each scalar that every iteration sets before it reads it. */
  final List<List<Access>> temporaries = new ArrayList<>();

  private final LoopOp loop;

  /** Whether the program says that the iterations are independent. If not, it must be proved. */
  private final boolean isPromised;

  private final Accesses accesses;
  private final Map<Object, List<Access>> variables = new LinkedHashMap<>();
  private @Nullable Variation variation;

  private Sharing(LoopOp loop, Accesses accesses) {
    this.loop = loop;
    this.accesses = accesses;
    isPromised = loop.isIndependentOnHost();
    loop.reductionOperands().forEach(clause -> reductions.add(Copy.clauseOf(clause)));
  }

  /** Null if the loop must run in order. */
  static @Nullable Sharing of(LoopOp loop, Callees callees) {
    if (!(loop.isIndependentOnHost() || loop.isAutomaticOnHost()) || !mayBeShared(loop)) {
      return null;
    }
    Sharing sharing = new Sharing(loop, new Accesses(loop.region(), callees));
    return sharing.isPossible() ? sharing : null;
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

  private boolean isPossible() {
    if (accesses.isOrdered || (!isPromised && accesses.calls)) {
      return false;
    }
    for (Access access : accesses.all) {
      variables
          .computeIfAbsent(Access.variableOf(access.address()), _ -> new ArrayList<>())
          .add(access);
    }
    for (List<Access> variable : variables.values()) {
      if (!admit(variable)) {
        return false;
      }
    }
    return reductions.stream().allMatch(clause -> Partials.canHold(clause.accVar().type()));
  }

  /**
   * Notes what the chunks need for the accesses to one variable. Returns false if nothing makes
   * them safe.
   */
  private boolean admit(List<Access> variable) {
    Value root = Access.rootOf(variable.getFirst().address());
    if (staysInIteration(root, variable) || isLeftAlone(variable)) {
      return true;
    }
    PrivateCopyOp outer = root.definingOp() instanceof PrivateCopyOp clause ? clause : null;
    if (isPromised && outer instanceof PrivateCopyOp.ReductionOp) {
      reductions.add(outer);
      return true;
    }
    if (Scalars.isTemporary(loop, variable, accesses.calls)) {
      temporaries.add(variable);
      return true;
    }
    if (Scalars.isScalar(root)) {
      return false;
    }
    if (isPromised && outer != null && isOnlyUsedByLoop(outer)) {
      copies.add(outer);
      return true;
    }
    return (isPromised && outer == null && changesMove(variable)) || isProvedIndependent(variable);
  }

  /** A private pointer may lead to memory that is not, which only a promise rules out. */
  private boolean staysInIteration(Value root, List<Access> variable) {
    Operation source = root.definingOp();
    boolean isOwn =
        loop.copies().contains(root)
            || (source != null && loop.holds(source) && Access.makesOwnMemory(source));
    return isOwn
        && (isPromised
            || variable.stream()
                .noneMatch(access ->
                    access.changes() && Access.isDeclared(access.address(), VariableFlag.POINTER)));
  }

  /** Under a promise, atomic changes count as none. */
  private boolean isLeftAlone(List<Access> variable) {
    return variable.stream()
        .noneMatch(access -> isPromised ? access.changes() : access.mode() != Mode.READ);
  }

  /** Whether the place of each change depends on the iteration. */
  private boolean changesMove(List<Access> variable) {
    if (variation == null) {
      variation = new Variation(loop, accesses.all);
    }
    return variable.stream().filter(Access::changes).allMatch(variation::moves);
  }

  private boolean isProvedIndependent(List<Access> variable) {
    return new Independence(loop, variables)
        .holdsFor(variable.stream().filter(access -> !readsDescriptor(access)).toList());
  }

  private static boolean readsDescriptor(Access access) {
    return access.mode() == Mode.READ
        && (access.op() instanceof BoxDimsOp
            || (access.op().resultCount() == 1
                && access.op().resultAt(0).type() instanceof BaseBoxType));
  }

  private boolean isOnlyUsedByLoop(PrivateCopyOp clause) {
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
