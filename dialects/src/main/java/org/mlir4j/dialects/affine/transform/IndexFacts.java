package org.mlir4j.dialects.affine.transform;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineMaxOp;
import org.mlir4j.dialects.affine.AffineMinMaxOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.presburger.Linear;
import org.mlir4j.ir.presburger.Polyhedron;
import org.mlir4j.rewrite.Rewriter;

/** Linear facts about index values, and what follows from them. Constants are always known. */
public final class IndexFacts {
  /** How many definitions are followed from one question, which keeps each question cheap. */
  private static final int MAX_DEFINITIONS = 16;

  private final Polyhedron.Builder system = Polyhedron.builder(0);
  private final Map<Value, Linear> variables = new HashMap<>();
  private int definitionsLeft;

  /** Knows only what it is told. */
  public IndexFacts() {}

  /**
   * Whether each result of a map is known to be at least 0, from the definitions of its operands.
   */
  public static boolean isNonNegative(AffineValueMap map) {
    if (map.map().isSingleConstant()) {
      return map.map().singleConstant() >= 0;
    }
    IndexFacts facts = new IndexFacts();
    facts.definitionsLeft = MAX_DEFINITIONS;
    for (Linear result : facts.of(map)) {
      if (!facts.provesAtLeast(result, Linear.ZERO)) {
        return false;
      }
    }
    return true;
  }

  /** The variable or the constant that stands for a value. */
  public Linear of(FoldResult known) {
    Long constant = known.constantLong();
    if (constant != null) {
      return Linear.constant(constant);
    }
    Value index = (Value) known;
    Linear variable = variables.get(index);
    if (variable == null) {
      variable = system.hidden();
      variables.put(index, variable);
      if (definitionsLeft-- > 0) {
        assumeDefinition(index, variable);
      }
    }
    return variable;
  }

  /** The results of a map. */
  public List<Linear> of(AffineValueMap map) {
    List<Linear> inputs = new ArrayList<>();
    for (Value operand : map.operands()) {
      inputs.add(of(operand));
    }
    List<Linear> dims = inputs.subList(0, map.map().dimCount());
    List<Linear> symbols = inputs.subList(dims.size(), inputs.size());
    List<Linear> results = new ArrayList<>();
    for (AffineExpr result : map.map().results()) {
      results.add(system.linear(result, dims, symbols));
    }
    return results;
  }

  private void assumeDefinition(Value index, Linear variable) {
    Operation definer = index.definingOp();
    AffineForOp loop = AffineForOp.counting(index);
    if (loop != null) {
      of(loop.lowerBound()).forEach(bound -> system.atLeast(variable, bound));
      of(loop.upperBound()).forEach(bound -> system.less(variable, bound));
    } else if (definer instanceof AffineApplyOp apply) {
      system.equal(variable, of(apply.valueMap()).getFirst());
    } else if (definer instanceof AffineMaxOp max) {
      of(max.valueMap()).forEach(result -> system.atLeast(variable, result));
    } else if (definer instanceof DimOp || definer instanceof org.mlir4j.dialects.tensor.DimOp) {
      system.atLeast(variable, Linear.ZERO);
    }
  }

  /** Adds that {@code a >= b}. */
  public IndexFacts assumeAtLeast(Linear a, Linear b) {
    system.atLeast(a, b);
    return this;
  }

  /** Adds that an index lies in a range, a whole number of steps from its start. */
  public IndexFacts assumeCounts(Value index, FoldResult lower, FoldResult upper, long step) {
    Linear steps = system.hidden();
    system
        .equal(of(index), of(lower).plus(steps.times(step)))
        .atLeast(steps, Linear.ZERO)
        .less(of(index), of(upper));
    return this;
  }

  /** Whether {@code a >= b} follows. */
  private boolean provesAtLeast(Linear a, Linear b) {
    Linear gap = a.minus(b);
    return gap.isConstant()
        ? gap.constantTerm().signum() >= 0
        : system.build().toBuilder().less(a, b).build().isProvablyEmpty();
  }

  /**
   * min(a, b) → a, if a ≤ b follows; and so for max. Facts that contradict each other decide
   * nothing.
   */
  public boolean decide(AffineMinMaxOp op, Rewriter rewriter) {
    AffineValueMap map = op.valueMap();
    List<Linear> results = of(map);
    if (results.size() == 1) {
      return false;
    }
    int winner = -1;
    for (int i = 0; i < results.size(); i++) {
      boolean isSimpler =
          winner < 0 || (results.get(i).isConstant() && !results.get(winner).isConstant());
      if (isSimpler && wins(results.get(i), results, op instanceof AffineMaxOp)) {
        winner = i;
      }
    }
    if (winner < 0 || system.build().isProvablyEmpty()) {
      return false;
    }
    AffineValueMap chosen = map.withResults(List.of(map.map().result(winner))).canonical();
    rewriter.insertBefore(op).locateAt(op);
    return rewriter.replace(
        op,
        Affine.evaluate(rewriter, new AffineValueMap(chosen.map().simplify(), chosen.operands())));
  }

  private boolean wins(Linear result, List<Linear> rivals, boolean isMax) {
    for (Linear rival : rivals) {
      if (!(isMax ? provesAtLeast(result, rival) : provesAtLeast(rival, result))) {
        return false;
      }
    }
    return true;
  }
}
