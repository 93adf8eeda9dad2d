package org.mlir4j.ir.affine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.affine.AffineExpr.Constant;
import org.mlir4j.ir.affine.AffineExpr.Dim;
import org.mlir4j.ir.affine.AffineExpr.Symbol;

/**
 * A function from dimensions and symbols to a list of results, such as {@code (d0, d1)[s0] -> (d0 +
 * s0)}. Its inputs are the dimensions followed by the symbols. Maps are immutable and equal when
 * their structure is.
 */
public final class AffineMap {
  private static final AffineMap SYMBOL_IDENTITY = of(0, 1, AffineExpr.symbol(0));

  private static final AffineMap[] IDENTITIES = new AffineMap[8];

  static {
    for (int i = 0; i < IDENTITIES.length; i++) {
      IDENTITIES[i] = minorIdentity(i, i);
    }
  }

  private final int dimCount;
  private final int symbolCount;
  private final List<AffineExpr> results;
  private final int hash;

  private AffineMap(int dimCount, int symbolCount, List<AffineExpr> results) {
    checkCounts(dimCount, symbolCount);
    for (int i = 0; i < results.size(); i++) {
      results.get(i).checkFits(dimCount, symbolCount);
    }
    this.dimCount = dimCount;
    this.symbolCount = symbolCount;
    this.results = results;
    hash = (results.hashCode() * 31 + dimCount) * 31 + symbolCount;
  }

  static void checkCounts(int dimCount, int symbolCount) {
    if (dimCount < 0 || symbolCount < 0) {
      throw new IllegalArgumentException("the dimension or symbol count is negative");
    }
  }

  /** A map with these results, which may use no dimension or symbol past the counts. */
  public static AffineMap of(int dimCount, int symbolCount, List<? extends AffineExpr> results) {
    return new AffineMap(dimCount, symbolCount, List.copyOf(results));
  }

  public static AffineMap of(int dimCount, int symbolCount, AffineExpr... results) {
    return new AffineMap(dimCount, symbolCount, List.of(results));
  }

  /** {@code (d0, d1, ...) -> (d0, d1, ...)} */
  public static AffineMap identity(int dimCount) {
    return dimCount >= 0 && dimCount < IDENTITIES.length
        ? IDENTITIES[dimCount]
        : minorIdentity(dimCount, dimCount);
  }

  /** The map to the last dimensions, such as {@code (d0, d1, d2) -> (d1, d2)}. */
  public static AffineMap minorIdentity(int dimCount, int resultCount) {
    checkCounts(dimCount, 0);
    int[] positions = new int[resultCount];
    for (int i = 0; i < resultCount; i++) {
      positions[i] = dimCount - resultCount + i;
    }
    return projection(dimCount, positions);
  }

  /** {@code () -> (value)} */
  public static AffineMap constant(long value) {
    return of(0, 0, AffineExpr.constant(value));
  }

  /** {@code ()[s0] -> (s0)} */
  public static AffineMap symbolIdentity() {
    return SYMBOL_IDENTITY;
  }

  /** The map whose result i is the dimension at {@code positions[i]}. */
  public static AffineMap projection(int dimCount, int... positions) {
    AffineExpr[] results = new AffineExpr[positions.length];
    for (int i = 0; i < results.length; i++) {
      results[i] = AffineExpr.dim(positions[i]);
    }
    return of(dimCount, 0, results);
  }

  /** As {@link #projection}, for positions that name each dimension once. */
  public static AffineMap permutation(int... positions) {
    AffineMap map = projection(positions.length, positions);
    if (!map.isPermutation()) {
      throw new IllegalArgumentException(Arrays.toString(positions) + " is not a permutation");
    }
    return map;
  }

  public static AffineMap permutation(long[] positions) {
    return permutation(Arrays.stream(positions).mapToInt(Math::toIntExact).toArray());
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

  public List<AffineExpr> results() {
    return results;
  }

  public AffineExpr result(int index) {
    return results.get(index);
  }

  public int resultCount() {
    return results.size();
  }

  /** The position of the dimension that a result is, or -1 if it is anything else. */
  public int dimPosition(int resultIndex) {
    return result(resultIndex) instanceof Dim dim ? dim.position() : -1;
  }

  /** Whether this is {@code () -> ()}. */
  public boolean isEmpty() {
    return inputCount() == 0 && results.isEmpty();
  }

  /** Whether the results are the dimensions in order. There may be unused symbols. */
  public boolean isIdentity() {
    return dimCount == resultCount() && resultsAreLastDims();
  }

  /** Whether this is a {@link #minorIdentity}. */
  public boolean isMinorIdentity() {
    return symbolCount == 0 && dimCount >= resultCount() && resultsAreLastDims();
  }

  private boolean resultsAreLastDims() {
    for (int i = 0; i < resultCount(); i++) {
      if (dimPosition(i) != dimCount - resultCount() + i) {
        return false;
      }
    }
    return true;
  }

  /** Whether the results are the dimensions in some order, and there is no symbol. */
  public boolean isPermutation() {
    return dimCount == resultCount() && isProjectedPermutation();
  }

  /** Whether the results are distinct dimensions, and there is no symbol. */
  public boolean isProjectedPermutation() {
    return isProjectedPermutation(false);
  }

  /** As {@link #isProjectedPermutation()}, where a result may also be 0 in place of a dimension. */
  public boolean isProjectedPermutationWithZeros() {
    return isProjectedPermutation(true);
  }

  private boolean isProjectedPermutation(boolean allowZeros) {
    if (symbolCount > 0 || resultCount() > dimCount) {
      return false;
    }
    BitSet seen = new BitSet();
    for (AffineExpr result : results) {
      if (result instanceof Dim dim && !seen.get(dim.position())) {
        seen.set(dim.position());
      } else if (!(allowZeros && result.isConstant(0))) {
        return false;
      }
    }
    return true;
  }

  /** Whether every result is a constant. */
  public boolean isConstant() {
    return results.stream().allMatch(Constant.class::isInstance);
  }

  public boolean isSingleConstant() {
    return resultCount() == 1 && result(0) instanceof Constant;
  }

  /** The one result, which must be a constant. */
  public long singleConstant() {
    if (resultCount() == 1 && result(0) instanceof Constant constant) {
      return constant.value();
    }
    throw new IllegalStateException(this + " is not a single constant");
  }

  public boolean isPureAffine() {
    return results.stream().allMatch(AffineExpr::isPureAffine);
  }

  public boolean usesDim(int position) {
    return results.stream().anyMatch(result -> result.usesDim(position));
  }

  public boolean usesSymbol(int position) {
    return results.stream().anyMatch(result -> result.usesSymbol(position));
  }

  /** The indices of the inputs that occur in a result. */
  public BitSet usedInputs() {
    return usedInputs(dimCount, results);
  }

  static BitSet usedInputs(int dimCount, List<AffineExpr> exprs) {
    BitSet used = new BitSet();
    for (int i = 0; i < exprs.size(); i++) {
      markInputs(exprs.get(i), dimCount, used);
    }
    return used;
  }

  private static void markInputs(AffineExpr expr, int dimCount, BitSet used) {
    if (expr instanceof Dim dim) {
      used.set(dim.position());
    } else if (expr instanceof Symbol symbol) {
      used.set(dimCount + symbol.position());
    } else if (Nesting.needsLargeStack(expr.depth())) {
      Nesting.runOnLargeStack(() -> markInputs(expr, dimCount, used));
    } else if (expr instanceof AffineExpr.Binary binary) {
      markInputs(binary.lhs(), dimCount, used);
      markInputs(binary.rhs(), dimCount, used);
    }
  }

  /** The largest number known to divide every result: 0 if all of them are 0. */
  public long largestKnownDivisor() {
    long divisor = 0;
    for (AffineExpr result : results) {
      divisor = AffineExpr.gcd(divisor, result.largestKnownDivisor());
    }
    return divisor;
  }

  /**
   * The map from results back to dimensions, taking each dimension from the first result that is
   * that dimension alone. Returns null if there is a symbol, or a dimension has no such result.
   */
  public @Nullable AffineMap inversePermutation() {
    AffineMap inverse = inverseWithZeros();
    return symbolCount == 0 && inverse.results.stream().allMatch(Dim.class::isInstance)
        ? inverse
        : null;
  }

  /** As {@link #inversePermutation}, with 0 for each dimension that no result gives. */
  public AffineMap inverseWithZeros() {
    AffineExpr[] inverse = new AffineExpr[dimCount];
    Arrays.fill(inverse, AffineExpr.constant(0));
    for (int i = resultCount() - 1; i >= 0; i--) {
      if (result(i) instanceof Dim dim) {
        inverse[dim.position()] = AffineExpr.dim(i);
      }
    }
    return of(resultCount(), 0, inverse);
  }

  /** The map x → this(inner(x)). Its symbols are this map's, then those of the inner one. */
  public AffineMap compose(AffineMap inner) {
    if (inner.resultCount() != dimCount) {
      throw new IllegalArgumentException(
          "the results of " + inner + " do not match the dimensions of " + this);
    }
    List<AffineExpr> dims = inner.shiftSymbols(symbolCount).results;
    return replace(dims, List.of(), inner.dimCount, symbolCount + inner.symbolCount);
  }

  /** Substitutes dimensions and symbols by position, giving a map with the new counts. */
  public AffineMap replace(
      List<? extends AffineExpr> dims,
      List<? extends AffineExpr> symbols,
      int newDimCount,
      int newSymbolCount) {
    return mapResults(newDimCount, newSymbolCount, result -> result.replace(dims, symbols));
  }

  /** Substitutes the parts that are keys of the map, giving a map with the new counts. */
  public AffineMap replace(
      Map<? extends AffineExpr, ? extends AffineExpr> replacements,
      int newDimCount,
      int newSymbolCount) {
    return mapResults(newDimCount, newSymbolCount, result -> result.replace(replacements));
  }

  /** Puts this many unused dimensions before the others. */
  public AffineMap shiftDims(int shift) {
    return mapResults(dimCount + shift, symbolCount, result -> result.shiftDims(shift));
  }

  /** Puts this many unused symbols before the others. */
  public AffineMap shiftSymbols(int shift) {
    return mapResults(dimCount, symbolCount + shift, result -> result.shiftSymbols(shift));
  }

  /** Removes the inputs at these indices and renumbers the rest. Any use of them becomes 0. */
  public AffineMap withoutInputs(BitSet dropped) {
    List<AffineExpr> dims = new ArrayList<>();
    List<AffineExpr> symbols = new ArrayList<>();
    int keptDims = 0;
    int keptSymbols = 0;
    for (int i = 0; i < dimCount; i++) {
      dims.add(dropped.get(i) ? AffineExpr.constant(0) : AffineExpr.dim(keptDims++));
    }
    for (int i = dimCount; i < inputCount(); i++) {
      symbols.add(dropped.get(i) ? AffineExpr.constant(0) : AffineExpr.symbol(keptSymbols++));
    }
    return replace(dims, symbols, keptDims, keptSymbols);
  }

  /** A map with the same inputs and other results. */
  public AffineMap withResults(List<? extends AffineExpr> newResults) {
    return of(dimCount, symbolCount, newResults);
  }

  /** Keeps the results from {@code from} up to but not including {@code to}. */
  public AffineMap slice(int from, int to) {
    return withResults(results.subList(from, to));
  }

  /** Keeps the first of each group of equal results. */
  public AffineMap withoutDuplicateResults() {
    return withResults(new ArrayList<>(new LinkedHashSet<>(results)));
  }

  /** Puts each result in its {@linkplain AffineExpr#simplify canonical form}. */
  public AffineMap simplify() {
    AffineExpr[] simpler = new AffineExpr[resultCount()];
    boolean same = true;
    for (int i = 0; i < simpler.length; i++) {
      simpler[i] = result(i).simplify(dimCount, symbolCount);
      same &= simpler[i].equals(result(i));
    }
    return same ? this : of(dimCount, symbolCount, simpler);
  }

  /** The results for these inputs, or null if one {@linkplain AffineExpr#evaluate has no value}. */
  public long @Nullable [] evaluate(long... inputs) {
    checkInputCount(inputs.length);
    long[] symbols = Arrays.copyOfRange(inputs, dimCount, inputs.length);
    long[] values = new long[resultCount()];
    for (int i = 0; i < values.length; i++) {
      OptionalLong value = result(i).evaluate(inputs, symbols);
      if (value.isEmpty()) {
        return null;
      }
      values[i] = value.getAsLong();
    }
    return values;
  }

  /** Turns into a constant each result that has a value and uses only the inputs present. */
  public AffineMap partialConstantFold(List<OptionalLong> inputs) {
    checkInputCount(inputs.size());
    long[] values = new long[inputs.size()];
    BitSet unknown = new BitSet();
    for (int i = 0; i < values.length; i++) {
      values[i] = inputs.get(i).orElse(0);
      unknown.set(i, inputs.get(i).isEmpty());
    }
    long[] symbols = Arrays.copyOfRange(values, dimCount, values.length);
    return mapResults(
        dimCount,
        symbolCount,
        result -> {
          if (usedInputs(dimCount, List.of(result)).intersects(unknown)) {
            return result;
          }
          OptionalLong value = result.evaluate(values, symbols);
          return value.isPresent() ? AffineExpr.constant(value.getAsLong()) : result;
        });
  }

  private void checkInputCount(int count) {
    if (count != inputCount()) {
      throw new IllegalArgumentException(this + " takes " + inputCount() + " inputs, not " + count);
    }
  }

  private AffineMap mapResults(
      int newDimCount, int newSymbolCount, UnaryOperator<AffineExpr> change) {
    AffineExpr[] changed = new AffineExpr[resultCount()];
    for (int i = 0; i < changed.length; i++) {
      changed[i] = change.apply(result(i));
    }
    return of(newDimCount, newSymbolCount, changed);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof AffineMap that
        && hash == that.hash
        && dimCount == that.dimCount
        && symbolCount == that.symbolCount
        && results.equals(that.results);
  }

  @Override
  public int hashCode() {
    return hash;
  }

  @Override
  public String toString() {
    StringBuilder out = new StringBuilder();
    AffinePrinter printer = new AffinePrinter(out);
    printer.printInputs(dimCount, symbolCount);
    out.append(" -> (");
    for (int i = 0; i < resultCount(); i++) {
      out.append(i == 0 ? "" : ", ");
      printer.print(result(i));
    }
    return out.append(')').toString();
  }
}
