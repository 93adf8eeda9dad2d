package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BinaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/** An affine map and the values of its inputs: the dimensions, then the symbols. */
public record AffineValueMap(AffineMap map, List<Value> operands) {
  /** Copies the operands, of which there must be one for each input. */
  public AffineValueMap {
    operands = List.copyOf(operands);
    if (operands.size() != map.inputCount()) {
      throw new IllegalArgumentException(
          map + " takes " + map.inputCount() + " operands, not " + operands.size());
    }
  }

  /** {@code () -> (value)} */
  public static AffineValueMap of(long value) {
    return new AffineValueMap(AffineMap.constant(value), List.of());
  }

  /**
   * The map that gives this index: as a constant, a symbol or a dimension, whichever it is first.
   */
  public static AffineValueMap of(FoldResult index) {
    Long constant = index.constantLong();
    if (constant != null) {
      return of(constant);
    }
    Value value = (Value) index;
    return new AffineValueMap(
        Roles.of(value) == Role.SYMBOL ? AffineMap.symbolIdentity() : AffineMap.identity(1),
        List.of(value));
  }

  /** The values of the dimensions. */
  public List<Value> dims() {
    return operands.subList(0, map.dimCount());
  }

  /** The values of the symbols. */
  public List<Value> symbols() {
    return operands.subList(map.dimCount(), operands.size());
  }

  /** The value of an expression that is one dimension or one symbol. */
  public @Nullable Value valueOf(AffineExpr expr) {
    if (expr instanceof AffineExpr.Dim dim) {
      return operands.get(dim.position());
    }
    return expr instanceof AffineExpr.Symbol symbol
        ? operands.get(map.dimCount() + symbol.position())
        : null;
  }

  /** The same operands under other results. */
  public AffineValueMap withResults(List<AffineExpr> results) {
    return results.equals(map.results())
        ? this
        : new AffineValueMap(map.withResults(results), operands);
  }

  /**
   * The same function with each operand in its proper {@link Role}, and none unused, repeated or
   * constant.
   */
  public AffineValueMap canonical() {
    return InputCleanup.apply(this);
  }

  /**
   * The same function with the {@code affine.apply} ops that define its operands taken in, and
   * simplified.
   */
  public AffineValueMap composed() {
    AffineValueMap whole = Composition.apply(this).canonical();
    AffineMap simpler = whole.map.simplify();
    return simpler.equals(whole.map) ? whole : new AffineValueMap(simpler, whole.operands);
  }

  /**
   * Whether the results are the induction variables that are its operands, in order. Most accesses
   * are so, and need no work.
   */
  boolean isPlain() {
    boolean plain = map.symbolCount() == 0 && map.isIdentity();
    for (int i = 0; plain && i < operands.size(); i++) {
      plain = Roles.isInductionVariable(operands.get(i)) && operands.indexOf(operands.get(i)) == i;
    }
    return plain;
  }

  /**
   * Each result, combined with that of another map at its position, or with its only one; composed
   * and simplified.
   */
  public AffineValueMap combine(AffineValueMap other, BinaryOperator<AffineExpr> operator) {
    List<AffineExpr> theirs = resultsBeside(other);
    List<AffineExpr> results = new ArrayList<>();
    for (int i = 0; i < map.resultCount(); i++) {
      results.add(operator.apply(map.result(i), theirs.get(theirs.size() == 1 ? 0 : i)));
    }
    return withInputsOf(other, results).composed().canonical();
  }

  /** These results, and then those of another map. */
  public AffineValueMap concat(AffineValueMap other) {
    return withInputsOf(other, Joined.of(map.results(), resultsBeside(other))).canonical();
  }

  /** The results of another map, once its inputs follow these. */
  private List<AffineExpr> resultsBeside(AffineValueMap other) {
    return other.map.shiftDims(map.dimCount()).shiftSymbols(map.symbolCount()).results();
  }

  private AffineValueMap withInputsOf(AffineValueMap other, List<AffineExpr> results) {
    List<Value> dims = Joined.of(dims(), other.dims());
    List<Value> symbols = Joined.of(symbols(), other.symbols());
    return new AffineValueMap(
        AffineMap.of(dims.size(), symbols.size(), results), Joined.of(dims, symbols));
  }

  /** The map with constants for the results that use only constant operands. */
  public AffineMap foldConstants() {
    if (!MixedValues.anyConstant(operands)) {
      return map;
    }
    List<OptionalLong> inputs = new ArrayList<>(operands.size());
    for (int i = 0; i < operands.size(); i++) {
      Long constant = operands.get(i).constantLong();
      inputs.add(constant == null ? OptionalLong.empty() : OptionalLong.of(constant));
    }
    return map.partialConstantFold(inputs);
  }

  // Written out because the generated methods are slow to link at start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (other instanceof AffineValueMap that
            && map.equals(that.map)
            && operands.equals(that.operands));
  }

  @Override
  public int hashCode() {
    return 31 * map.hashCode() + operands.hashCode();
  }

  /** {@link #composed()}, without the operands that simplifying leaves unused. */
  AffineValueMap composedCanonical() {
    AffineValueMap composed = composed();
    return composed.equals(this) ? this : composed.canonical();
  }
}
