package org.mlir4j.ir.affine;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The integer points that meet a list of constraints, such as {@code (d0)[s0] : (d0 - s0 >= 0)}.
 * Sets are immutable and equal when their structure is.
 */
public final class IntegerSet {
  private final int dimCount;
  private final int symbolCount;
  private final List<Constraint> constraints;
  private final int hash;

  private IntegerSet(int dimCount, int symbolCount, List<Constraint> constraints) {
    AffineMap.checkCounts(dimCount, symbolCount);
    for (Constraint constraint : constraints) {
      constraint.expr().checkFits(dimCount, symbolCount);
    }
    this.dimCount = dimCount;
    this.symbolCount = symbolCount;
    this.constraints = constraints;
    hash = (constraints.hashCode() * 31 + dimCount) * 31 + symbolCount;
  }

  /**
   * A set with these constraints. With none it holds every point, and is written {@code 0 == 0}.
   */
  public static IntegerSet of(int dimCount, int symbolCount, List<Constraint> constraints) {
    return new IntegerSet(
        dimCount, symbolCount, constraints.isEmpty() ? equalToZero(0) : List.copyOf(constraints));
  }

  /** The set with no points, which is written {@code 1 == 0}. */
  public static IntegerSet empty(int dimCount, int symbolCount) {
    return new IntegerSet(dimCount, symbolCount, equalToZero(1));
  }

  private static List<Constraint> equalToZero(long value) {
    return List.of(new Constraint(AffineExpr.constant(value), true));
  }

  public int dimCount() {
    return dimCount;
  }

  public int symbolCount() {
    return symbolCount;
  }

  public int inputCount() {
    return dimCount + symbolCount;
  }

  public List<Constraint> constraints() {
    return constraints;
  }

  /** Whether this is the form that {@link #empty} gives. Other sets may also have no points. */
  public boolean isCanonicalEmpty() {
    return constraints.equals(equalToZero(1));
  }

  /** The map whose results are the constraints' expressions. */
  public AffineMap toMap() {
    AffineExpr[] results = new AffineExpr[constraints.size()];
    for (int i = 0; i < results.length; i++) {
      results[i] = constraints.get(i).expr();
    }
    return AffineMap.of(dimCount, symbolCount, results);
  }

  /** The set of the same kinds of constraint on the map's results. It undoes {@link #toMap}. */
  public IntegerSet withMap(AffineMap map) {
    if (map.resultCount() != constraints.size()) {
      throw new IllegalArgumentException(map + " needs one result for each constraint of " + this);
    }
    List<Constraint> changed = new ArrayList<>();
    for (int i = 0; i < constraints.size(); i++) {
      changed.add(new Constraint(map.result(i), constraints.get(i).isEquality()));
    }
    return of(map.dimCount(), map.symbolCount(), changed);
  }

  /** Substitutes dimensions and symbols by position, giving a set with the new counts. */
  public IntegerSet replace(
      List<? extends AffineExpr> dims,
      List<? extends AffineExpr> symbols,
      int newDimCount,
      int newSymbolCount) {
    return withMap(toMap().replace(dims, symbols, newDimCount, newSymbolCount));
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof IntegerSet that
        && hash == that.hash
        && dimCount == that.dimCount
        && symbolCount == that.symbolCount
        && constraints.equals(that.constraints);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    new AffinePrinter(out).printInputs(dimCount, symbolCount);
    out.append(" : (");
    for (int i = 0; i < constraints.size(); i++) {
      out.append(i == 0 ? "" : ", ").append(constraints.get(i));
    }
    return out.append(')').toString();
  }

  /** The condition {@code expr == 0}, or {@code expr >= 0} if it is not an equality. */
  public record Constraint(AffineExpr expr, boolean isEquality) {
    /** Whether the condition is met when the expression has this value. */
    public boolean holdsFor(long value) {
      return isEquality ? value == 0 : value >= 0;
    }

    // Written out because the generated methods are slow to link at start-up.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Constraint that
          && isEquality == that.isEquality
          && expr.equals(that.expr);
    }

    @Override
    public int hashCode() {
      return expr.hashCode() * 31 + Boolean.hashCode(isEquality);
    }

    @Override
    public String toString() {
      return expr.toString().concat(isEquality ? " == 0" : " >= 0");
    }
  }
}
