package org.mlir4j.dialects.affine.analysis;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineIfOp;
import org.mlir4j.dialects.affine.AffineMaxOp;
import org.mlir4j.dialects.affine.AffineMinMaxOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.arith.AddIOp;
import org.mlir4j.dialects.arith.MulIOp;
import org.mlir4j.dialects.arith.SubIOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;
import org.mlir4j.ir.presburger.Linear;
import org.mlir4j.ir.presburger.Polyhedron;
import org.mlir4j.ir.type.IndexType;

/**
 * One execution of an op, as variables under constraints. The values defined inside its scope are
 * its own; the others it shares with the executions made by {@link #another}. What is not affine is
 * a free variable, so the constraints always allow what can happen.
 */
public final class Execution {
  /** How many definitions are followed; the rest are free variables. */
  private static final int MAX_VALUES = 96;

  /** Larger factors and terms are there to wrap around. */
  private static final int MAX_CONSTANT_BITS = 40;

  private final Polyhedron.Builder system;
  private final Operation scope;
  private final IdentityHashMap<Value, Linear> shared;
  private final IdentityHashMap<Value, Linear> own = new IdentityHashMap<>(4);
  private int followed;

  /** Some execution of an op in a scope, which may be the op itself. */
  public Execution(Operation op, Operation scope) {
    this(op, scope, Polyhedron.builder(0), new IdentityHashMap<>(4));
  }

  private Execution(
      Operation op,
      Operation scope,
      Polyhedron.Builder system,
      IdentityHashMap<Value, Linear> shared) {
    this.system = system;
    this.scope = scope;
    this.shared = shared;
    for (Operation inner = op; inner != scope; inner = inner.parentRegion().owner()) {
      if (inner.parentOp() instanceof AffineIfOp branch) {
        assume(branch, inner.parentRegion() == branch.thenRegion());
      }
    }
  }

  /**
   * A second execution, under the same constraints, while the values outside the scopes are the
   * same.
   */
  public Execution another(Operation op, Operation otherScope) {
    return new Execution(op, otherScope, system, shared);
  }

  /** The constraints, to which a question adds its own. */
  public Polyhedron.Builder constraints() {
    return system;
  }

  /** Whether the constraints may have a solution. */
  public boolean isPossible() {
    return !system.build().isProvablyEmpty();
  }

  /** Whether a value is defined inside an op. */
  public static boolean isDefinedIn(Value value, Operation op) {
    Operation holder = value.parentBlock().parentOp();
    return holder != null && (holder == op || op.holds(holder));
  }

  /** What an index is in this execution. */
  public Linear valueOf(Value value) {
    IdentityHashMap<Value, Linear> known = isDefinedIn(value, scope) ? own : shared;
    Linear linear = known.get(value);
    if (linear == null) {
      linear =
          followed++ < MAX_VALUES && value.type() instanceof IndexType
              ? follow(value)
              : system.hidden();
      known.put(value, linear);
    }
    return linear;
  }

  /** What the results of a map are in this execution. */
  public List<Linear> valuesOf(AffineValueMap applied) {
    AffineMap map = applied.map();
    List<Linear> inputs = new ArrayList<>(map.inputCount());
    for (int i = 0; i < map.inputCount(); i++) {
      inputs.add(valueOf(applied.operands().get(i)));
    }
    List<Linear> symbols = inputs.subList(map.dimCount(), inputs.size());
    List<Linear> results = new ArrayList<>(map.resultCount());
    for (int i = 0; i < map.resultCount(); i++) {
      results.add(system.linear(map.result(i), inputs, symbols));
    }
    return results;
  }

  private Linear follow(Value value) {
    if (value instanceof BlockArgument argument) {
      return inductionVariable(argument);
    }
    Long constant = value.constantLong();
    Operation op = value.definingOp();
    if (constant != null) {
      return Linear.constant(constant);
    }
    if (op instanceof AffineApplyOp apply) {
      return valuesOf(apply.valueMap()).getFirst();
    }
    if (op instanceof AddIOp || op instanceof SubIOp || op instanceof MulIOp) {
      Linear result = arithmetic(op, valueOf(op.operandAt(0)), valueOf(op.operandAt(1)));
      if (result != null && isModest(result)) {
        return result;
      }
    }
    Linear free = system.hidden();
    if (op instanceof AffineMinMaxOp extreme) {
      for (Linear each : valuesOf(extreme.valueMap())) {
        system.atLeast(
            op instanceof AffineMaxOp ? free.minus(each) : each.minus(free), Linear.ZERO);
      }
    }
    return free;
  }

  private static @Nullable Linear arithmetic(Operation op, Linear a, Linear b) {
    if (!(op instanceof MulIOp)) {
      return op instanceof AddIOp ? a.plus(b) : a.minus(b);
    }
    return a.isConstant()
        ? b.times(a.constantTerm())
        : b.isConstant() ? a.times(b.constantTerm()) : null;
  }

  private static boolean isModest(Linear linear) {
    for (int i = 0; i < linear.variableCount(); i++) {
      if (linear.coefficient(i).bitLength() > MAX_CONSTANT_BITS) {
        return false;
      }
    }
    return linear.constantTerm().bitLength() <= MAX_CONSTANT_BITS;
  }

  private Linear inductionVariable(BlockArgument argument) {
    Operation owner = argument.parentBlock().parentOp();
    int i = argument.index();
    if (owner instanceof AffineForOp loop && i == 0) {
      return between(valuesOf(loop.lowerBound()), valuesOf(loop.upperBound()), loop.step());
    }
    if (owner instanceof AffineParallelOp loop) {
      return between(
          valuesOf(loop.lowerBounds().get(i)),
          valuesOf(loop.upperBounds().get(i)),
          loop.steps().get(i));
    }
    if (owner instanceof ForOp loop && i == 0 && !loop.unsignedCmp()) {
      return between(loop.lowerBound(), loop.upperBound(), loop.step());
    }
    if (owner instanceof ParallelOp loop) {
      return between(loop.lowerBound().get(i), loop.upperBound().get(i), loop.step().get(i));
    }
    return system.hidden();
  }

  private Linear between(Value lower, Value upper, Value step) {
    return between(
        List.of(valueOf(lower)),
        List.of(valueOf(upper)),
        Objects.requireNonNullElse(step.constantLong(), 1L));
  }

  private Linear between(List<Linear> lower, List<Linear> upper, long step) {
    if (step <= 0) {
      return system.hidden();
    }
    Linear index =
        step > 1 && lower.size() == 1
            ? system.hidden().times(step).plus(lower.getFirst())
            : system.hidden();
    for (int i = 0; i < lower.size(); i++) {
      system.atLeast(index, lower.get(i));
    }
    for (int i = 0; i < upper.size(); i++) {
      system.less(index, upper.get(i));
    }
    return index;
  }

  /** The outside of a set is convex only if the set is one inequality. */
  private void assume(AffineIfOp branch, boolean holds) {
    List<IntegerSet.Constraint> constraints = branch.condition().constraints();
    if (!holds && (constraints.size() != 1 || constraints.getFirst().isEquality())) {
      return;
    }
    List<Linear> values =
        valuesOf(new AffineValueMap(branch.condition().toMap(), branch.operands()));
    for (int i = 0; i < values.size(); i++) {
      if (!holds) {
        system.less(values.get(i), Linear.ZERO);
      } else if (constraints.get(i).isEquality()) {
        system.equal(values.get(i), Linear.ZERO);
      } else {
        system.atLeast(values.get(i), Linear.ZERO);
      }
    }
  }
}
