package org.mlir4j.linalg.tiling;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.AffineMinMaxOp;
import org.mlir4j.dialects.affine.AffineMinOp;
import org.mlir4j.dialects.affine.AffineValueMap;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.tensor.EmptyOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;

/**
 * Writes indices as expressions over the values that they come from, so that they can be compared.
 */
final class IndexTerms {
  private static final int MAX_DEPTH = 16;

  private record Size(Value shaped, int dimension) {}

  private final Map<Object, AffineExpr> symbols = new HashMap<>();
  private final Map<Value, AffineExpr> known = new HashMap<>();

  AffineExpr of(FoldResult index) {
    return of(index, 0);
  }

  private AffineExpr of(FoldResult index, int depth) {
    Long constant = index.constantLong();
    if (constant != null) {
      return AffineExpr.constant(constant);
    }
    Value value = (Value) index;
    AffineExpr term = known.get(value);
    if (term == null) {
      term = depth < MAX_DEPTH ? expand(value, depth + 1) : symbol(value);
      known.put(value, term);
    }
    return term;
  }

  private AffineExpr expand(Value value, int depth) {
    return switch (value.definingOp()) {
      case AffineApplyOp apply -> results(apply.map(), apply.mapOperands(), depth).getFirst();
      case AffineMinMaxOp extreme ->
          symbol(List.of(extreme.opName(), results(extreme.map(), extreme.mapOperands(), depth)));
      case org.mlir4j.dialects.tensor.DimOp dim
          when MixedValues.dimension((ShapedType) dim.operandAt(0).type(), dim.operandAt(1)) >= 0 ->
          size(dim.operandAt(0), requireNonNull(dim.operandAt(1).constantLong()).intValue(), depth);
      case null, default -> symbol(value);
    };
  }

  private List<AffineExpr> results(AffineMap map, List<Value> operands, int depth) {
    List<AffineExpr> inputs = operands.stream().map(operand -> of(operand, depth)).toList();
    return map.results().stream()
        .map(result ->
            result.replace(
                inputs.subList(0, map.dimCount()), inputs.subList(map.dimCount(), inputs.size())))
        .toList();
  }

  private AffineExpr symbol(Object key) {
    return symbols.computeIfAbsent(key, _ -> AffineExpr.symbol(symbols.size()));
  }

  /** The size of a dimension of a tensor. */
  AffineExpr size(Value tensor, int dimension) {
    return size(tensor, dimension, 0);
  }

  private AffineExpr size(Value tensor, int dimension, int depth) {
    RankedTensorType type = Tensor.typeOf(tensor);
    if (!type.isDynamic(dimension)) {
      return AffineExpr.constant(type.size(dimension));
    }
    Value origin = tensor;
    while (origin instanceof OpResult result && result.owner().has(DestinationStyle.class)) {
      origin = result.owner().as(DestinationStyle.class).initOf(result.index());
    }
    return origin.definingOp() instanceof EmptyOp empty && origin.type() == type
        ? of(empty.operandAt(type.dynamicCountBefore(dimension)), depth)
        : symbol(new Size(origin, dimension));
  }

  /**
   * The terms of which an index is the least. A bound of 0 from below is looked through, as a size
   * has that anyway.
   */
  List<AffineExpr> bounds(FoldResult size) {
    List<AffineExpr> bounds = new ArrayList<>();
    addBounds(size, bounds, 0);
    return bounds;
  }

  private void addBounds(FoldResult size, List<AffineExpr> bounds, int depth) {
    if (depth < 2
        && size instanceof Value value
        && value.definingOp() instanceof AffineMinMaxOp extreme) {
      AffineValueMap map = new AffineValueMap(extreme.map(), List.copyOf(extreme.mapOperands()));
      List<AffineExpr> results =
          map.map().results().stream()
              .filter(result -> extreme instanceof AffineMinOp || !result.isConstant(0))
              .toList();
      if (extreme instanceof AffineMinOp || results.size() == 1) {
        for (AffineExpr result : results) {
          Value operand = map.valueOf(result);
          if (operand != null) {
            addBounds(operand, bounds, depth + 1);
          } else {
            bounds.addAll(results(map.map().withResults(List.of(result)), map.operands(), 0));
          }
        }
        return;
      }
    }
    bounds.add(of(size));
  }

  boolean same(AffineExpr a, AffineExpr b) {
    return a.equals(b) || a.sub(b).simplify(0, symbols.size()).isConstant(0);
  }

  /** Whether two slices are known to be the same. */
  boolean same(Slice a, Slice b) {
    return a.sizes().size() == b.sizes().size()
        && MixedValues.same(a.strides(), b.strides())
        && IntStream.range(0, a.sizes().size())
            .allMatch(i ->
                same(of(a.offsets().get(i)), of(b.offsets().get(i)))
                    && same(of(a.sizes().get(i)), of(b.sizes().get(i))));
  }

  /** Whether a slice is known to take all of a dimension of a tensor. */
  boolean isWhole(Slice slice, Value tensor, int dimension) {
    return of(slice.offsets().get(dimension)).isConstant(0)
        && same(of(slice.sizes().get(dimension)), size(tensor, dimension));
  }

  /**
   * Whether an index is known to be a multiple of a number, given the steps of the loops that count
   * it.
   */
  boolean isMultiple(FoldResult index, long factor) {
    AffineExpr term = of(index);
    Map<AffineExpr, AffineExpr> counted = new HashMap<>();
    Map.copyOf(symbols)
        .forEach((key, symbol) -> {
          if (key instanceof BlockArgument argument) {
            Operation owner = argument.parentBlock().parentOp();
            if (owner instanceof ForOp loop && argument.index() == 0) {
              counted.put(symbol, symbol.mul(of(loop.step())).add(of(loop.lowerBound())));
            } else if (owner instanceof ForallOp loop && argument.index() < loop.space().rank()) {
              counted.put(
                  symbol,
                  symbol
                      .mul(of(loop.space().step().get(argument.index())))
                      .add(of(loop.space().lower().get(argument.index()))));
            }
          }
        });
    return term.replace(counted).largestKnownDivisor() % factor == 0;
  }
}
