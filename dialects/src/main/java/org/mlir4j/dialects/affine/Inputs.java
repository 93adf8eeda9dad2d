package org.mlir4j.dialects.affine;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;

/**
 * Gathers the operands of a map that is being built, each value once as a dimension and once as a
 * symbol.
 */
final class Inputs {
  private final Map<Value, AffineExpr> dims = new LinkedHashMap<>();
  private final Map<Value, AffineExpr> symbols = new LinkedHashMap<>();

  AffineExpr dim(Value value) {
    dims.putIfAbsent(value, AffineExpr.dim(dims.size()));
    return requireNonNull(dims.get(value));
  }

  AffineExpr symbol(Value value) {
    symbols.putIfAbsent(value, AffineExpr.symbol(symbols.size()));
    return requireNonNull(symbols.get(value));
  }

  /** Adds another map's operands, and returns its results in terms of all gathered. */
  List<AffineExpr> include(AffineValueMap other) {
    List<AffineExpr> newDims = other.dims().stream().map(this::dim).toList();
    List<AffineExpr> newSymbols = other.symbols().stream().map(this::symbol).toList();
    return other.map().replace(newDims, newSymbols, dims.size(), symbols.size()).results();
  }

  AffineValueMap finish(List<AffineExpr> results) {
    List<Value> operands = new ArrayList<>(dims.keySet());
    operands.addAll(symbols.keySet());
    return new AffineValueMap(AffineMap.of(dims.size(), symbols.size(), results), operands);
  }
}
