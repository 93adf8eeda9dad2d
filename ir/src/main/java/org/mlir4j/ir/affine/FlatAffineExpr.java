package org.mlir4j.ir.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Dim;
import org.mlir4j.ir.affine.AffineExpr.Symbol;

/**
 * A constant plus multiples of the columns of an {@link AffineFlattener}. Only the terms whose
 * coefficient is not zero are held, in column order.
 */
public final class FlatAffineExpr {
  private final AffineFlattener space;
  private final int[] columns;
  private final long[] coefficients;
  private final long constant;

  FlatAffineExpr(AffineFlattener space, SortedMap<Integer, Long> terms, long constant) {
    this(space, new int[terms.size()], new long[terms.size()], constant);
    int i = 0;
    for (Map.Entry<Integer, Long> term : terms.entrySet()) {
      columns[i] = term.getKey();
      coefficients[i++] = term.getValue();
    }
  }

  private FlatAffineExpr(AffineFlattener space, int[] columns, long[] coefficients, long constant) {
    this.space = space;
    this.columns = columns;
    this.coefficients = coefficients;
    this.constant = constant;
  }

  public int termCount() {
    return columns.length;
  }

  public int termColumn(int term) {
    return columns[term];
  }

  public long termCoefficient(int term) {
    return coefficients[term];
  }

  public long constant() {
    return constant;
  }

  public boolean isConstant() {
    return columns.length == 0;
  }

  /** The coefficient of every column the flattener now has, then the constant. */
  public long[] toRow() {
    long[] row = new long[space.columnCount() + 1];
    for (int i = 0; i < columns.length; i++) {
      row[columns[i]] = coefficients[i];
    }
    row[row.length - 1] = constant;
    return row;
  }

  /** The sum as an expression, in column order. */
  public AffineExpr toExpr() {
    AffineExpr sum = AffineExpr.constant(0);
    for (int i = 0; i < columns.length; i++) {
      sum = sum.add(term(i));
    }
    return sum.add(constant);
  }

  /**
   * The sum in the order used for semi-affine expressions, which groups terms by the position of
   * their first variable: {@code d0 + d0 * s1 + s0 + d1 + ...}. Compound terms come last.
   */
  AffineExpr toExprByPosition() {
    List<Place> places = new ArrayList<>();
    for (int i = 0; i < columns.length; i++) {
      places.add(placeOf(i));
    }
    Collections.sort(places);
    AffineExpr sum = AffineExpr.constant(0);
    for (Place place : places) {
      sum = sum.add(term(place.term));
    }
    return sum.add(constant);
  }

  private Place placeOf(int term) {
    AffineExpr first = space.column(columns[term]);
    AffineExpr second = null;
    if (columns[term] >= space.dimCount() + space.symbolCount()) {
      if (!(first instanceof Binary binary) || binary.depth() > 1) {
        return new Place(Integer.MAX_VALUE, 0, 0, term);
      }
      first = binary.lhs();
      second = binary.rhs();
    }
    if (first instanceof Dim dim) {
      if (second == null) {
        return new Place(dim.position(), 0, 0, term);
      }
      return second instanceof Constant
          ? new Place(dim.position(), 1, -term, term)
          : new Place(dim.position(), 2, second.requiredDims() + second.requiredSymbols(), term);
    }
    return first instanceof Symbol symbol
        ? new Place(symbol.position(), 3, 0, term)
        : new Place(Integer.MAX_VALUE, 0, 0, term);
  }

  /**
   * Whether flattening would plainly change nothing: for a variable with a constant, or a linear
   * sum in column order.
   */
  static boolean isPlainlyCanonical(AffineExpr expr) {
    if (!(expr instanceof Binary binary)) {
      return true;
    }
    boolean isSum = binary.kind() == AffineExpr.Kind.ADD;
    if (!isSum && binary.depth() == 1) {
      return binary.rhs() instanceof Constant && !(binary.lhs() instanceof Constant);
    }
    AffineExpr rest = isSum && binary.rhs() instanceof Constant ? binary.lhs() : expr;
    long later = Long.MAX_VALUE;
    while (rest instanceof Binary sum && sum.kind() == AffineExpr.Kind.ADD) {
      long rank = rankOf(sum.rhs());
      if (rank < 0 || rank >= later) {
        return false;
      }
      later = rank;
      rest = sum.lhs();
    }
    long first = rankOf(rest);
    return first >= 0 && first < later;
  }

  /** A number that orders scaled variables as their columns are; -1 for another term. */
  private static long rankOf(AffineExpr term) {
    AffineExpr variable = LocalRules.unscaled(term);
    if (variable instanceof Dim dim) {
      return dim.position();
    }
    return variable instanceof Symbol symbol ? (1L << 32) + symbol.position() : -1;
  }

  private AffineExpr term(int i) {
    return space.column(columns[i]).mul(coefficients[i]);
  }

  /** The greatest divisor of a positive number that divides the constant and every coefficient. */
  long commonDivisorWith(long positive) {
    long common = AffineExpr.gcd(positive, constant);
    for (long coefficient : coefficients) {
      common = AffineExpr.gcd(common, coefficient);
    }
    return common;
  }

  FlatAffineExpr dividedBy(long commonDivisor) {
    long[] divided = new long[coefficients.length];
    for (int i = 0; i < divided.length; i++) {
      divided[i] = coefficients[i] / commonDivisor;
    }
    return new FlatAffineExpr(space, columns, divided, constant / commonDivisor);
  }

  FlatAffineExpr plus(long value) {
    return new FlatAffineExpr(space, columns, coefficients, Math.addExact(constant, value));
  }

  @Override
  public String toString() {
    return toExpr().toString();
  }

  /**
   * Where a term stands. Within one position the groups are: the dimension, the dimension with a
   * constant, the dimension with a variable, and all that start with the symbol.
   */
  private record Place(int position, int group, int rank, int term) implements Comparable<Place> {
    @Override
    public int compareTo(Place other) {
      return Arrays.compare(
          new int[] {position, group, rank, term},
          new int[] {other.position, other.group, other.rank, other.term});
    }
  }
}
