package org.mlir4j.ir.presburger;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;

/**
 * Removes hidden variables from constraints, exactly, by Pugh's Omega test. What is left is a union
 * of conjunctions in which hidden variables occur only in strides.
 */
final class Elimination {
  /** A variable's lower and upper bounds. */
  private record Bounds(int variable, List<Linear> lower, List<Linear> upper) {}

  private final int firstHidden;
  private long budget;

  /** The budget counts the constraints that may be made. */
  Elimination(int firstHidden, long budget) {
    this.firstHidden = firstHidden;
    this.budget = budget;
  }

  /**
   * Offers each piece of the result to a test, and returns true as soon as one passes or the budget
   * is spent. It uses the conjunction up.
   */
  boolean anyPiece(Conjunction system, Predicate<Conjunction> test) {
    while (true) {
      solveEqualities(system);
      if (system.contradicted) {
        return false;
      }
      int variable = cheapestVariable(system);
      if (variable < 0 || budget < 0) {
        return budget < 0 || test.test(system);
      }
      boolean exact = isExact(system, variable);
      Conjunction before = exact ? system : system.copy();
      Bounds bounds = takeBounds(system, variable);
      if (!exact) {
        return anyPieceOfInexact(before, system, bounds, test);
      }
      addShadow(system, bounds, false);
    }
  }

  /**
   * Removes them as if they were rational. That may add points, but keeps the directions in which
   * the set has no end.
   */
  void relax(Conjunction system) {
    solveEqualities(system);
    for (int variable = cheapestVariable(system);
        variable >= 0 && !system.contradicted;
        variable = cheapestVariable(system)) {
      addShadow(system, takeBounds(system, variable), false);
      solveEqualities(system);
    }
  }

  /**
   * A point lies in the dark shadow, where the bounds leave room for an integer, or close above a
   * lower bound.
   */
  private boolean anyPieceOfInexact(
      Conjunction whole, Conjunction rest, Bounds bounds, Predicate<Conjunction> test) {
    Conjunction dark = rest.copy();
    addShadow(dark, bounds, true);
    if (anyPiece(dark, test)) {
      return true;
    }
    addShadow(rest, bounds, false);
    if (!anyPiece(rest, _ -> true)) {
      return false;
    }
    BigInteger most =
        bounds.upper.stream()
            .map(row -> row.coefficient(bounds.variable).negate())
            .reduce(BigInteger.ONE, BigInteger::max);
    for (Linear lower : bounds.lower) {
      BigInteger factor = lower.coefficient(bounds.variable);
      BigInteger reach = most.multiply(factor).subtract(most).subtract(factor);
      for (BigInteger slack = BigInteger.ZERO;
          slack.multiply(most).compareTo(reach) <= 0;
          slack = slack.add(BigInteger.ONE)) {
        Conjunction splinter = whole.copy();
        splinter.addEquality(lower.minus(Linear.constant(slack)));
        budget -= whole.inequalities.size();
        if (budget < 0 || anyPiece(splinter, test)) {
          return true;
        }
      }
    }
    return false;
  }

  private void solveEqualities(Conjunction system) {
    for (int i = system.equalities.size() - 1; i >= 0 && !system.contradicted; i--) {
      if (system.equalities.get(i).variableCount() > firstHidden) {
        solve(system, system.equalities.remove(i));
        i = system.equalities.size();
      }
    }
  }

  /**
   * Euclid's algorithm, by changes of variable, until the smallest factor divides those of the
   * other hidden variables.
   */
  private void solve(Conjunction system, Linear given) {
    Linear zero = given;
    int pivot = smallestFactor(zero);
    for (Linear shift = quotients(zero, pivot);
        !shift.isConstant();
        shift = quotients(zero, pivot)) {
      int moved = pivot;
      Linear by = shift;
      UnaryOperator<Linear> change =
          row -> row.combine(BigInteger.ONE, by, row.coefficient(moved).negate());
      system.change(moved, change);
      zero = change.apply(zero);
      pivot = smallestFactor(zero);
    }
    int variable = pivot;
    Linear solved = zero.sign(variable) > 0 ? zero : zero.times(-1);
    system.change(
        variable,
        row ->
            row.combine(solved.coefficient(variable), solved, row.coefficient(variable).negate()));
    if (!solved.isUnit(variable)) {
      system.strides.add(solved);
    }
  }

  private int smallestFactor(Linear row) {
    int best = row.variableCount() - 1;
    for (int i = best - 1; i >= firstHidden && !row.isUnit(best); i--) {
      best =
          row.sign(i) != 0 && row.coefficient(i).abs().compareTo(row.coefficient(best).abs()) < 0
              ? i
              : best;
    }
    return best;
  }

  /**
   * How often the pivot's factor goes into each other hidden variable's. A unit needs no reducing.
   */
  private Linear quotients(Linear row, int pivot) {
    Linear sum = Linear.ZERO;
    for (int i = firstHidden; i < row.variableCount() && !row.isUnit(pivot); i++) {
      if (i != pivot && row.sign(i) != 0) {
        sum =
            sum.combine(
                BigInteger.ONE,
                Linear.variable(i),
                row.coefficient(i).divide(row.coefficient(pivot)));
      }
    }
    return sum;
  }

  /**
   * Of those whose removal is exact, if there are any, the one that adds fewest rows; -1 if there
   * is none at all.
   */
  private int cheapestVariable(Conjunction system) {
    List<Linear> rows = system.inequalities;
    int count = 0;
    for (int i = 0; i < rows.size(); i++) {
      count = Math.max(count, rows.get(i).variableCount());
    }
    int best = -1;
    long least = Long.MAX_VALUE;
    for (int variable = count - 1; variable >= firstHidden && least > 0; variable--) {
      long lower = 0;
      long upper = 0;
      for (int i = 0; i < rows.size(); i++) {
        int sign = rows.get(i).sign(variable);
        lower += sign > 0 ? 1 : 0;
        upper += sign < 0 ? 1 : 0;
      }
      long cost =
          lower + upper == 0
              ? Long.MAX_VALUE
              : lower * upper
                  - lower
                  - upper
                  + 1
                  + (isExact(system, variable) ? 0 : Integer.MAX_VALUE);
      best = cost < least ? variable : best;
      least = Math.min(least, cost);
    }
    return best;
  }

  /** Whether all its lower bounds, or all its upper ones, have the factor 1. */
  private static boolean isExact(Conjunction system, int variable) {
    boolean steepLower = false;
    boolean steepUpper = false;
    for (int i = 0; i < system.inequalities.size(); i++) {
      Linear row = system.inequalities.get(i);
      int sign = row.isUnit(variable) ? 0 : row.sign(variable);
      steepLower |= sign > 0;
      steepUpper |= sign < 0;
    }
    return !(steepLower && steepUpper);
  }

  private static Bounds takeBounds(Conjunction system, int variable) {
    Bounds bounds = new Bounds(variable, new ArrayList<>(), new ArrayList<>());
    for (Linear row : Conjunction.take(system.inequalities, variable)) {
      (row.sign(variable) > 0 ? bounds.lower : bounds.upper).add(row);
    }
    return bounds;
  }

  /**
   * Requires each lower bound to be at most each upper one; in the dark shadow, by so much that an
   * integer lies between.
   */
  private void addShadow(Conjunction system, Bounds bounds, boolean dark) {
    budget -= (long) bounds.lower.size() * bounds.upper.size();
    for (int i = 0; i < bounds.lower.size() && budget >= 0; i++) {
      BigInteger b = bounds.lower.get(i).coefficient(bounds.variable);
      for (Linear upper : bounds.upper) {
        BigInteger a = upper.coefficient(bounds.variable).negate();
        Linear gap = bounds.lower.get(i).combine(a, upper, b);
        system.addInequality(
            dark
                ? gap.minus(
                    Linear.constant(
                        a.subtract(BigInteger.ONE).multiply(b.subtract(BigInteger.ONE))))
                : gap);
      }
    }
  }
}
