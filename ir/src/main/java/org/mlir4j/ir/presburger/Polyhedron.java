package org.mlir4j.ir.presburger;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr;

/**
 * The integer points that meet some linear constraints. Variables past its dimensions are hidden: a
 * point belongs if they can be chosen to fit. It is immutable, and every answer is exact.
 *
 * {@snippet :
 * Linear i = Linear.variable(0);
 * Polyhedron.Builder evens = Polyhedron.builder(1);
 * evens.equal(i, evens.hidden().times(2)).atLeast(i, Linear.constant(3));
 * evens.build().min(i); // 4
 * }
 */
public final class Polyhedron {
  /** How many constraints {@link #isProvablyEmpty} may derive. */
  private static final long QUICK_BUDGET = 20_000;

  private final int dimensions;
  private final int variables;
  private final Conjunction system;

  private Polyhedron(int dimensions, int variables, Conjunction system) {
    this.dimensions = dimensions;
    this.variables = variables;
    this.system = system;
  }

  /** Starts from all points with this many coordinates. */
  public static Builder builder(int dimensions) {
    return new Builder(dimensions, dimensions, new Conjunction());
  }

  /** Starts from these points. */
  public Builder toBuilder() {
    return new Builder(dimensions, variables, system.copy());
  }

  /** Collects constraints. */
  public static final class Builder {
    private final int dimensions;
    private final Conjunction system;
    private int variables;

    private Builder(int dimensions, int variables, Conjunction system) {
      this.dimensions = dimensions;
      this.variables = variables;
      this.system = system;
    }

    /** A new hidden variable. */
    public Linear hidden() {
      return Linear.variable(variables++);
    }

    private Linear declared(Linear row) {
      if (row.variableCount() > variables) {
        throw new IllegalArgumentException(
            row + " has a variable that is neither a dimension nor hidden");
      }
      return row;
    }

    /** Requires {@code a == b}. */
    public Builder equal(Linear a, Linear b) {
      system.addEquality(declared(a.minus(b)));
      return this;
    }

    /** Requires {@code a >= b}. */
    public Builder atLeast(Linear a, Linear b) {
      system.addInequality(declared(a.minus(b)));
      return this;
    }

    /** Requires {@code a < b}. */
    public Builder less(Linear a, Linear b) {
      return atLeast(b, a.plus(1));
    }

    /** Requires the point with these coordinates to lie in another polyhedron. */
    public Builder within(Polyhedron other, List<Linear> point) {
      List<Linear> all = new ArrayList<>(point);
      if (all.size() != other.dimensions) {
        throw new IllegalArgumentException(
            "a point with "
                + all.size()
                + " coordinates is not in "
                + other.dimensions
                + " dimensions");
      }
      while (all.size() < other.variables) {
        all.add(hidden());
      }
      other.system.equalities.forEach(row -> equal(row.substitute(all::get), Linear.ZERO));
      other.system.inequalities.forEach(row -> atLeast(row.substitute(all::get), Linear.ZERO));
      system.contradicted |= other.system.contradicted;
      return this;
    }

    /** The quotient by a positive number, rounded down. */
    public Linear floorDiv(Linear dividend, BigInteger divisor) {
      if (divisor.signum() <= 0) {
        throw new IllegalArgumentException("the divisor " + divisor + " is not positive");
      }
      Linear quotient = hidden();
      atLeast(dividend, quotient.times(divisor)).less(dividend, quotient.plus(1).times(divisor));
      return quotient;
    }

    /**
     * An affine expression of these dimensions and symbols. A part that is not linear, such as a
     * product of two, becomes a free hidden variable.
     */
    public Linear linear(AffineExpr expr, List<Linear> dims, List<Linear> symbols) {
      if (Nesting.needsLargeStack(expr.depth())) {
        return Nesting.callOnLargeStack(() -> linear(expr, dims, symbols));
      }
      if (!(expr instanceof AffineExpr.Binary binary)) {
        return expr instanceof AffineExpr.Dim dim
            ? dims.get(dim.position())
            : expr instanceof AffineExpr.Symbol symbol
                ? symbols.get(symbol.position())
                : Linear.constant(((AffineExpr.Constant) expr).value());
      }
      Linear a = linear(binary.lhs(), dims, symbols);
      Linear b = linear(binary.rhs(), dims, symbols);
      BigInteger divisor =
          b.isConstant() && b.constantTerm().signum() > 0 ? b.constantTerm() : null;
      return switch (binary.kind()) {
        case ADD -> a.plus(b);
        case MUL ->
            b.isConstant()
                ? a.times(b.constantTerm())
                : a.isConstant() ? b.times(a.constantTerm()) : hidden();
        case FLOOR_DIV -> divisor == null ? hidden() : floorDiv(a, divisor);
        case CEIL_DIV -> divisor == null ? hidden() : floorDiv(a.plus(b).plus(-1), divisor);
        case MOD -> divisor == null ? hidden() : a.minus(floorDiv(a, divisor).times(divisor));
      };
    }

    /** The points that meet the constraints so far. */
    public Polyhedron build() {
      return new Polyhedron(dimensions, variables, system.copy());
    }
  }

  /** How many coordinates a point has. */
  public int dimensions() {
    return dimensions;
  }

  /** The variables from one up to another. */
  public static List<Linear> coordinates(int from, int to) {
    return IntStream.range(from, to).mapToObj(Linear::variable).toList();
  }

  /** The expressions that must be zero. */
  public List<Linear> equalities() {
    return system.contradicted ? List.of(Linear.constant(1)) : List.copyOf(system.equalities);
  }

  /** The expressions that must be at least zero. */
  public List<Linear> inequalities() {
    return List.copyOf(system.inequalities);
  }

  /**
   * Whether there is no point. The problem is NP-hard, so on unusual constraints this can take
   * long.
   */
  public boolean isEmpty() {
    return isEmpty(Long.MAX_VALUE);
  }

  /** As {@link #isEmpty}, but false if a bounded effort does not settle it. */
  public boolean isProvablyEmpty() {
    return isEmpty(QUICK_BUDGET);
  }

  private boolean isEmpty(long budget) {
    return system.contradicted || !new Elimination(0, budget).anyPiece(system.copy(), _ -> true);
  }

  /** Whether a point belongs. */
  public boolean contains(long... point) {
    return !builder(0)
        .within(this, Arrays.stream(point).mapToObj(Linear::constant).toList())
        .build()
        .isEmpty();
  }

  /** The points that are in both. */
  public Polyhedron intersect(Polyhedron other) {
    return toBuilder().within(other, coordinates(0, dimensions)).build();
  }

  /**
   * The values that some expressions take together. With variables as the expressions, this is a
   * projection.
   */
  public Polyhedron image(List<Linear> expressions) {
    Builder image = builder(expressions.size());
    List<Linear> point = Stream.generate(image::hidden).limit(variables).toList();
    image.within(new Polyhedron(variables, variables, system), point);
    for (int i = 0; i < expressions.size(); i++) {
      image.equal(Linear.variable(i), expressions.get(i).substitute(point::get));
    }
    return image.build();
  }

  /**
   * A polyhedron without hidden variables that holds these points, and perhaps more. Its
   * constraints are bounds that loops can use.
   */
  public Polyhedron relaxed() {
    Conjunction relaxed = system.copy();
    new Elimination(dimensions, Long.MAX_VALUE).relax(relaxed);
    relaxed.strides.clear();
    if (relaxed.contradicted) {
      relaxed.equalities.clear();
      relaxed.inequalities.clear();
    }
    return new Polyhedron(dimensions, dimensions, relaxed);
  }

  /**
   * The least value of an expression; null if there is none, because the set is empty or has no end
   * that way.
   */
  public @Nullable BigInteger min(Linear expression) {
    Conjunction range = image(List.of(expression)).relaxed().system;
    BigInteger low =
        Stream.concat(
                range.equalities.stream().map(row -> row.times(row.sign(0))),
                range.inequalities.stream())
            .filter(row -> row.sign(0) > 0)
            .map(row -> row.constantTerm().negate())
            .reduce(BigInteger::max)
            .orElse(null);
    if (low == null || isEmpty()) {
      return null;
    }
    BigInteger step = BigInteger.ONE;
    for (; isAbove(expression, low.add(step).subtract(BigInteger.ONE)); step = step.shiftLeft(1)) {
      low = low.add(step);
    }
    for (step = step.shiftRight(1); step.signum() > 0; step = step.shiftRight(1)) {
      low = isAbove(expression, low.add(step).subtract(BigInteger.ONE)) ? low.add(step) : low;
    }
    return low;
  }

  private boolean isAbove(Linear expression, BigInteger value) {
    return toBuilder().atLeast(Linear.constant(value), expression).build().isEmpty();
  }

  /** As {@link #min}, for the greatest. */
  public @Nullable BigInteger max(Linear expression) {
    BigInteger least = min(expression.times(-1));
    return least == null ? null : least.negate();
  }

  /** Polyhedra that together hold the points of this one that are not in another. */
  List<Polyhedron> subtract(Polyhedron other) {
    List<Conjunction> pieces = new ArrayList<>();
    new Elimination(dimensions, Long.MAX_VALUE)
        .anyPiece(other.system.copy(), piece -> !pieces.add(piece));
    List<Polyhedron> left = List.of(this);
    for (Conjunction piece : pieces) {
      left = left.stream().flatMap(part -> part.outside(piece).stream()).toList();
    }
    return left;
  }

  /** For each constraint, the points that break it and meet those before it. */
  private List<Polyhedron> outside(Conjunction piece) {
    List<Polyhedron> parts = new ArrayList<>();
    Builder inside = toBuilder();
    List<Linear> bounds = new ArrayList<>(piece.inequalities);
    piece.equalities.forEach(row -> Collections.addAll(bounds, row, row.times(-1)));
    for (Linear stride : piece.strides) {
      int hidden = stride.variableCount() - 1;
      Linear multiple = stride.substitute(i -> i == hidden ? Linear.ZERO : Linear.variable(i));
      bounds.add(
          inside
              .floorDiv(multiple, stride.coefficient(hidden))
              .times(stride.coefficient(hidden))
              .minus(multiple));
    }
    if (inside.build().with(bounds).isEmpty()) {
      return List.of(this);
    }
    for (Linear bound : bounds) {
      parts.add(inside.build().with(List.of(bound.times(-1).plus(-1))));
      inside.atLeast(bound, Linear.ZERO);
    }
    parts.removeIf(Polyhedron::isEmpty);
    return parts;
  }

  private Polyhedron with(List<Linear> bounds) {
    Builder builder = toBuilder();
    bounds.forEach(bound -> builder.atLeast(bound, Linear.ZERO));
    return builder.build();
  }

  @Override
  public String toString() {
    return Stream.concat(
            equalities().stream().map(row -> row + " == 0"),
            inequalities().stream().map(row -> row + " >= 0"))
        .collect(Collectors.joining(", ", "{" + dimensions + " dimensions: ", "}"));
  }
}
