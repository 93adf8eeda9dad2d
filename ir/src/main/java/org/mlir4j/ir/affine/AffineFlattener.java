package org.mlir4j.ir.affine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Dim;
import org.mlir4j.ir.affine.AffineExpr.Kind;
import org.mlir4j.ir.affine.AffineExpr.Symbol;

/**
 * Turns expressions into linear sums over columns: the dimensions, the symbols, then one {@link
 * Local} for each distinct part that is not linear. A remainder {@code x mod c} becomes {@code x -
 * c * q} with the local {@code q = x floordiv c}.
 *
 * <p>Expressions given to one flattener share its locals, so their sums can be rows of one system
 * of constraints. A flattener is for one thread.
 */
public final class AffineFlattener {
  /** Nested remainders double in size at each level. Locals may grow this much, and no more. */
  private static final long MAX_GROWTH = 4096;

  private final int dimCount;
  private final int symbolCount;
  private final List<Local> locals = new ArrayList<>();
  private final Map<AffineExpr, Integer> localColumns = new HashMap<>();
  private long sizeLimit;

  public AffineFlattener(int dimCount, int symbolCount) {
    this.dimCount = dimCount;
    this.symbolCount = symbolCount;
  }

  public int dimCount() {
    return dimCount;
  }

  public int symbolCount() {
    return symbolCount;
  }

  /** The dimensions, symbols and locals so far. */
  public int columnCount() {
    return dimCount + symbolCount + locals.size();
  }

  /** The locals so far. Each depends only on the columns before its own. */
  public List<Local> locals() {
    return Collections.unmodifiableList(locals);
  }

  /** What a column stands for. */
  public AffineExpr column(int column) {
    if (column < dimCount) {
      return AffineExpr.dim(column);
    }
    int symbol = column - dimCount;
    return symbol < symbolCount
        ? AffineExpr.symbol(symbol)
        : locals.get(symbol - symbolCount).expr();
  }

  /**
   * The expression as a sum. Returns null, and adds no local, if it divides by a constant that is
   * not positive, a coefficient overflows, or the sum would be vastly larger than the expression.
   */
  public @Nullable FlatAffineExpr flatten(AffineExpr expr) {
    expr.checkFits(dimCount, symbolCount);
    if (Nesting.needsLargeStack(expr.depth())) {
      return Nesting.<@Nullable FlatAffineExpr>callOnLargeStack(() -> flatten(expr));
    }
    int localCount = locals.size();
    sizeLimit = 4L * expr.size() + MAX_GROWTH;
    try {
      return sumOf(expr);
    } catch (ArithmeticException e) {
      while (locals.size() > localCount) {
        localColumns.remove(locals.removeLast().expr());
      }
      return null;
    }
  }

  private FlatAffineExpr sumOf(AffineExpr expr) {
    Sum sum = new Sum();
    accumulate(expr, 1, sum);
    return new FlatAffineExpr(this, sum.terms, sum.constant);
  }

  /** Adds expr * scale to the sum. */
  private void accumulate(AffineExpr expr, long scale, Sum sum) {
    if (expr instanceof Dim dim) {
      sum.addTerm(dim.position(), scale);
    } else if (expr instanceof Symbol symbol) {
      sum.addTerm(dimCount + symbol.position(), scale);
    } else if (expr instanceof Constant constant) {
      sum.addConstant(Math.multiplyExact(constant.value(), scale));
    } else {
      Binary binary = (Binary) expr;
      if (binary.kind() == Kind.ADD) {
        accumulate(binary.lhs(), scale, sum);
        accumulate(binary.rhs(), scale, sum);
      } else if (!(binary.rhs() instanceof Constant constant)) {
        FlatAffineExpr lhs = sumOf(binary.lhs());
        FlatAffineExpr rhs = sumOf(binary.rhs());
        AffineExpr opaque = AffineExpr.binary(binary.kind(), lhs.toExpr(), rhs.toExpr());
        sum.addTerm(columnOf(new SemiAffine(opaque, binary.kind(), lhs, rhs)), scale);
      } else if (binary.kind() == Kind.MUL) {
        accumulate(binary.lhs(), Math.multiplyExact(scale, constant.value()), sum);
      } else {
        accumulateDivision(binary.kind(), sumOf(binary.lhs()), constant.value(), scale, sum);
      }
    }
  }

  private void accumulateDivision(
      Kind kind, FlatAffineExpr dividend, long divisor, long scale, Sum sum) {
    if (divisor <= 0) {
      throw new ArithmeticException("divisor is not positive");
    }
    long common = dividend.commonDivisorWith(divisor);
    FlatAffineExpr reduced = dividend.dividedBy(common);
    if (common == divisor) {
      if (kind != Kind.MOD) {
        sum.addAll(reduced, scale);
      }
    } else if (kind == Kind.MOD) {
      sum.addAll(dividend, scale);
      int quotient = quotientColumn(Kind.FLOOR_DIV, reduced, divisor / common);
      sum.addTerm(quotient, Math.multiplyExact(scale, -divisor));
    } else {
      sum.addTerm(quotientColumn(kind, reduced, divisor / common), scale);
    }
  }

  private int quotientColumn(Kind kind, FlatAffineExpr dividend, long divisor) {
    AffineExpr expr = AffineExpr.binary(kind, dividend.toExpr(), AffineExpr.constant(divisor));
    FlatAffineExpr floored = kind == Kind.CEIL_DIV ? dividend.plus(divisor - 1) : dividend;
    return columnOf(new Quotient(expr, floored, divisor));
  }

  private int columnOf(Local local) {
    if (local.expr().size() > sizeLimit) {
      throw new ArithmeticException("flattened form is too large");
    }
    Integer known = localColumns.putIfAbsent(local.expr(), columnCount());
    if (known != null) {
      return known;
    }
    locals.add(local);
    return columnCount() - 1;
  }

  /** A column that stands for a part that is not linear. */
  public sealed interface Local {
    /** The part, in terms of dimensions and symbols. */
    AffineExpr expr();
  }

  /** The local {@code dividend floordiv divisor}, where the divisor is above 1. */
  public record Quotient(AffineExpr expr, FlatAffineExpr dividend, long divisor) implements Local {}

  /** A product, quotient or remainder whose right operand was not a constant. */
  public record SemiAffine(AffineExpr expr, Kind kind, FlatAffineExpr lhs, FlatAffineExpr rhs)
      implements Local {}

  /** A sum being gathered, by column. */
  private static final class Sum {
    final SortedMap<Integer, Long> terms = new TreeMap<>();
    long constant;

    void addTerm(int column, long coefficient) {
      long total = Math.addExact(terms.getOrDefault(column, 0L), coefficient);
      if (total == 0) {
        terms.remove(column);
      } else {
        terms.put(column, total);
      }
    }

    void addConstant(long value) {
      constant = Math.addExact(constant, value);
    }

    void addAll(FlatAffineExpr flat, long scale) {
      for (int i = 0; i < flat.termCount(); i++) {
        addTerm(flat.termColumn(i), Math.multiplyExact(flat.termCoefficient(i), scale));
      }
      addConstant(Math.multiplyExact(flat.constant(), scale));
    }
  }
}
