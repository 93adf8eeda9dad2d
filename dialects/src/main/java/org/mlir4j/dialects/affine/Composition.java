package org.mlir4j.dialects.affine;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * Substitutes into a map the ops that compute its operands. Operands that fall out of use stay, for
 * {@link InputCleanup}.
 */
final class Composition {
  /** Shared operands can double the work and the result at each step, so both are bounded. */
  private static final int MAX_STEPS = 64;

  private static final int MAX_NODES = 256;

  private final List<Value> dims;
  private final List<Value> symbols;
  private AffineMap map;

  private Composition(AffineValueMap start) {
    dims = new ArrayList<>(start.dims());
    symbols = new ArrayList<>(start.symbols());
    map = start.map();
  }

  static AffineValueMap apply(AffineValueMap start) {
    for (int i = 0; i < start.operands().size(); i++) {
      Operation definer = start.operands().get(i).definingOp();
      if (definer instanceof AffineApplyOp || definer instanceof AffineDelinearizeIndexOp) {
        return new Composition(start).run();
      }
    }
    return start;
  }

  /**
   * Whether so many ops lie behind the operands that those should be composed with each other
   * first.
   */
  static boolean isTooLong(List<Value> operands) {
    for (int i = 0; i < operands.size(); i++) {
      if (operands.get(i).definingOp() instanceof AffineApplyOp apply
          && remaining(apply, MAX_STEPS) < 0) {
        return true;
      }
    }
    return false;
  }

  private static int remaining(AffineApplyOp apply, int budget) {
    int left = budget;
    for (int i = 0; i < apply.operandCount() && left >= 0; i++) {
      if (apply.operandAt(i).definingOp() instanceof AffineApplyOp earlier) {
        left = remaining(earlier, left - 1);
      }
    }
    return left;
  }

  private AffineValueMap run() {
    int limit = MAX_STEPS + map.inputCount();
    int steps = 0;
    while (steps < limit && step()) {
      steps++;
    }
    List<Value> operands = new ArrayList<>(dims);
    operands.addAll(symbols);
    return new AffineValueMap(map, operands);
  }

  private boolean step() {
    BitSet used = map.usedInputs();
    for (int i = used.nextSetBit(0); i >= 0; i = used.nextSetBit(i + 1)) {
      Operation definer = operand(i).definingOp();
      if (definer instanceof AffineApplyOp apply
          ? inline(input(i), apply)
          : definer instanceof AffineDelinearizeIndexOp split
              && operand(i) == split.multiIndex().getLast()
              && rejoin(split, used)) {
        return true;
      }
    }
    return false;
  }

  private Value operand(int index) {
    return index < dims.size() ? dims.get(index) : symbols.get(index - dims.size());
  }

  private AffineExpr input(int index) {
    return index < dims.size() ? AffineExpr.dim(index) : AffineExpr.symbol(index - dims.size());
  }

  /** f(apply g(x)) → f(g(x)) */
  private boolean inline(AffineExpr input, AffineApplyOp apply) {
    if (apply.map().result(0).size() > MAX_NODES || apply.mapOperands().contains(apply.result())) {
      return false;
    }
    AffineValueMap inner = apply.valueMap().canonical();
    AffineExpr body = inner.map().result(0).shiftDims(dims.size()).shiftSymbols(symbols.size());
    AffineMap next =
        map.replace(
            Map.of(input, body),
            dims.size() + inner.map().dimCount(),
            symbols.size() + inner.map().symbolCount());
    for (int i = 0; i < next.resultCount(); i++) {
      if (next.result(i).size() > Math.max(MAX_NODES, map.result(i).size())) {
        return false;
      }
    }
    map = next;
    dims.addAll(inner.dims());
    symbols.addAll(inner.symbols());
    return true;
  }

  /** a * 8 + b → x, where (a, b) = delinearize x into (8) */
  private boolean rejoin(AffineDelinearizeIndexOp split, BitSet used) {
    @Nullable AffineExpr[] parts = new AffineExpr[split.resultCount()];
    for (int i = used.nextSetBit(0); i >= 0; i = used.nextSetBit(i + 1)) {
      if (operand(i) instanceof OpResult result && result.owner() == split) {
        parts[result.index()] = input(i);
      }
    }
    long[] strides = split.staticStrides();
    Set<AffineExpr> terms = new HashSet<>();
    boolean allDims = true;
    for (int i = 0; i < parts.length; i++) {
      AffineExpr part = parts[i];
      if (part == null || strides == null) {
        return false;
      }
      terms.add(part.mul(strides[i]));
      allDims &= part instanceof AffineExpr.Dim;
    }
    AffineExpr whole = allDims ? AffineExpr.dim(dims.size()) : AffineExpr.symbol(symbols.size());
    Map<AffineExpr, AffineExpr> shorter = new HashMap<>();
    for (AffineExpr result : map.results()) {
      if (result.size() <= MAX_NODES) {
        result.walk(part -> shorten(part, terms, whole, shorter));
      }
    }
    if (shorter.isEmpty()) {
      return false;
    }
    (allDims ? dims : symbols).add(split.linearIndex());
    map = map.replace(shorter, dims.size(), symbols.size());
    return true;
  }

  private static void shorten(
      AffineExpr sum,
      Set<AffineExpr> terms,
      AffineExpr whole,
      Map<AffineExpr, AffineExpr> shorter) {
    Set<AffineExpr> missing = new HashSet<>(terms);
    AffineExpr rest = whole;
    for (AffineExpr term : sum.summands()) {
      rest = missing.remove(term) ? rest : rest.add(term);
    }
    if (missing.isEmpty()) {
      shorter.put(sum, rest);
    }
  }
}
