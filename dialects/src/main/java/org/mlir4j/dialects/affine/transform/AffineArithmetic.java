package org.mlir4j.dialects.affine.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.arith.IntegerOverflow;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineExpr.Binary;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.affine.IntegerSet;

/** Computes affine maps with arith ops. */
public final class AffineArithmetic {
  private static final Set<IntegerOverflow> NO_SIGNED_WRAP = Set.of(IntegerOverflow.NSW);

  private final Builder builder;

  /** Builds through a builder. */
  public AffineArithmetic(Builder builder) {
    this.builder = builder;
  }

  /**
   * The value of each result.
   *
   * @throws MlirException if one divides by a constant that is not positive
   */
  public List<Value> results(AffineMap map, List<Value> operands) {
    List<Value> results = new ArrayList<>(map.resultCount());
    for (int i = 0; i < map.resultCount(); i++) {
      results.add(expand(map.result(i), map.dimCount(), operands));
    }
    return results;
  }

  /** The greatest result. */
  public Value max(AffineValueMap bound) {
    return reduce(bound, AtomicRMWKind.MAXS);
  }

  /** The least result. */
  public Value min(AffineValueMap bound) {
    return reduce(bound, AtomicRMWKind.MINS);
  }

  /** Whether the operands lie in a set, as an {@code i1}. */
  public Value contains(IntegerSet set, List<Value> operands) {
    Value zero = constant(0);
    Value all = null;
    for (IntegerSet.Constraint constraint : set.constraints()) {
      Value holds =
          Arith.cmpi(
              builder,
              constraint.isEquality() ? CmpIPredicate.EQ : CmpIPredicate.SGE,
              expand(constraint.expr(), set.dimCount(), operands),
              zero);
      all = all == null ? holds : Arith.andi(builder, all, holds);
    }
    return requireNonNull(all);
  }

  private Value reduce(AffineValueMap bound, AtomicRMWKind kind) {
    List<Value> results = results(bound.map(), bound.operands());
    Value extreme = results.getFirst();
    for (int i = 1; i < results.size(); i++) {
      extreme = kind.combine(builder, extreme, results.get(i));
    }
    return extreme;
  }

  private Value expand(AffineExpr expr, int dimCount, List<Value> operands) {
    if (expr instanceof AffineExpr.Dim dim) {
      return operands.get(dim.position());
    }
    if (expr instanceof AffineExpr.Symbol symbol) {
      return operands.get(dimCount + symbol.position());
    }
    if (!(expr instanceof Binary binary)) {
      return constant(((Constant) expr).value());
    }
    if (Nesting.needsLargeStack(expr.depth())) {
      return Nesting.callOnLargeStack(() -> expand(expr, dimCount, operands));
    }
    Value a = expand(binary.lhs(), dimCount, operands);
    Value b = expand(binary.rhs(), dimCount, operands);
    return switch (binary.kind()) {
      case ADD -> Arith.addi(builder, a, b);
      case MUL -> Arith.muli(builder, a, b, NO_SIGNED_WRAP);
      case MOD -> modulo(a, divisor(binary, b));
      case FLOOR_DIV -> floorDivide(a, divisor(binary, b));
      case CEIL_DIV -> ceilDivide(a, divisor(binary, b));
    };
  }

  private Value divisor(Binary division, Value value) {
    if (division.rhs() instanceof Constant constant && constant.value() <= 0) {
      throw MlirException.at(
          builder.location(), "cannot lower '%s': the divisor must be positive", division);
    }
    return value;
  }

  /** r &lt; 0 ? r + b : r, where r = a % b */
  private Value modulo(Value a, Value b) {
    Value remainder = Arith.remsi(builder, a, b);
    Value isNegative = Arith.cmpi(builder, CmpIPredicate.SLT, remainder, constant(0));
    return Arith.select(builder, isNegative, Arith.addi(builder, remainder, b), remainder);
  }

  /** a &lt; 0 ? -1 - (-1 - a) / b : a / b */
  private Value floorDivide(Value a, Value b) {
    Value zero = constant(0);
    Value minusOne = constant(-1);
    Value isNegative = Arith.cmpi(builder, CmpIPredicate.SLT, a, zero);
    Value quotient =
        Arith.divsi(
            builder, Arith.select(builder, isNegative, Arith.subi(builder, minusOne, a), a), b);
    return Arith.select(builder, isNegative, Arith.subi(builder, minusOne, quotient), quotient);
  }

  /** a ≤ 0 ? -(-a / b) : (a - 1) / b + 1 */
  private Value ceilDivide(Value a, Value b) {
    Value zero = constant(0);
    Value one = constant(1);
    Value isNotPositive = Arith.cmpi(builder, CmpIPredicate.SLE, a, zero);
    Value quotient =
        Arith.divsi(
            builder,
            Arith.select(
                builder, isNotPositive, Arith.subi(builder, zero, a), Arith.subi(builder, a, one)),
            b);
    return Arith.select(
        builder,
        isNotPositive,
        Arith.subi(builder, zero, quotient),
        Arith.addi(builder, quotient, one));
  }

  private Value constant(long value) {
    return Arith.constantIndex(builder, value);
  }
}
