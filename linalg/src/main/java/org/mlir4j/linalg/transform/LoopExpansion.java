package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.affine.Affine;
import org.mlir4j.dialects.tensor.CollapseShapeOp;
import org.mlir4j.dialects.tensor.ExpandShapeOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.FillOp;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;

/** Moves a reshape out from between structured ops, by splitting the loops of one of them. */
final class LoopExpansion {
  private final StructuredOp op;

  /** For each loop, the loops that it becomes. */
  private final Reassociation loops;

  /** The static range of each new loop. */
  private final long[] ranges;

  private final AffineMap reshapedMap;

  private LoopExpansion(
      StructuredOp op, AffineMap reshapedMap, Reassociation groups, RankedTensorType expanded) {
    this.op = op;
    this.reshapedMap = reshapedMap;
    int[] lengths = new int[op.loopCount()];
    Arrays.fill(lengths, 1);
    for (int i = 0; i < groups.size(); i++) {
      lengths[reshapedMap.dimPosition(i)] = groups.group(i).size();
    }
    loops = Reassociation.ofLengths(lengths);
    ranges = new long[Arrays.stream(lengths).sum()];
    long[] known = op.staticLoopRanges();
    for (int loop = 0; loop < known.length; loop++) {
      ranges[loops.group(loop).getFirst()] = known[loop];
    }
    AffineMap map = expand(reshapedMap);
    for (int i = 0; i < map.resultCount(); i++) {
      ranges[map.dimPosition(i)] = expanded.size(i);
    }
  }

  static PatternSet patterns(BiPredicate<Operation, Use> allowed) {
    return new PatternSet()
        .add(
            "expand-consumer",
            CollapseShapeOp.class,
            (collapse, rewriter) -> {
              for (Use use = collapse.result().firstUse(); use != null; use = use.next()) {
                if (use.owner() instanceof StructuredOp op
                    && use.index() < op.inputs().size()
                    && allowed.test(collapse, use)
                    && expandConsumer(rewriter, collapse, op, use.index())) {
                  return true;
                }
              }
              return false;
            })
        .add(
            "expand-producer",
            ExpandShapeOp.class,
            (expand, rewriter) ->
                expand.src() instanceof OpResult result
                    && result.owner() instanceof StructuredOp op
                    && ElementwiseFusion.hasOneUse(op)
                    && allowed.test(op, expand.useAt(0))
                    && expandProducer(rewriter, op, result.index(), expand));
  }

  /** op(collapse(x), y) → collapse(op(x, expand(y))) */
  private static boolean expandConsumer(
      Rewriter rewriter, CollapseShapeOp collapse, StructuredOp op, int operand) {
    LoopExpansion expansion =
        of(op, operand, collapse.reassociation(), Tensor.typeOf(collapse.src()));
    if (expansion == null) {
      return false;
    }
    rewriter.insertBefore(op).locateAt(op);
    StructuredOp expanded =
        expansion.build(rewriter, Linalg.sizes(rewriter, collapse.src()), collapse);
    List<Value> results = new ArrayList<>(expanded.allResults());
    for (int i = 0; i < results.size(); i++) {
      if (results.get(i).type() != op.resultAt(i).type()) {
        results.set(
            i,
            Tensor.collapseShape(
                rewriter,
                op.resultAt(i).type(),
                results.get(i),
                expansion.groupsOf(op.initMap(i))));
      }
    }
    return rewriter.replace(op, results);
  }

  /** expand(op(x)) → op(expand(x)) */
  private static boolean expandProducer(
      Rewriter rewriter, StructuredOp op, int result, ExpandShapeOp expand) {
    LoopExpansion expansion =
        of(op, op.inputs().size() + result, expand.reassociation(), expand.type());
    boolean isStatic = expand.outputShape().isEmpty();
    if (expansion == null
        || !(isStatic || (op.parentBlock() == expand.parentBlock() && Effects.isFree(op)))) {
      return false;
    }
    rewriter.insertBefore(isStatic ? op : expand).locateAt(op);
    rewriter.replace(
        expand, expansion.build(rewriter, expand.expandedSizes(), null).resultAt(result));
    return rewriter.erase(op);
  }

  private static @Nullable LoopExpansion of(
      StructuredOp op, int operand, Reassociation groups, RankedTensorType expanded) {
    if (groups.size() == 0
        || groups.size() == expanded.rank()
        || !op.hasTensorSemantics()
        || !op.indexingMaps().stream().allMatch(AffineMap::isProjectedPermutation)) {
      return null;
    }
    LoopExpansion expansion = new LoopExpansion(op, op.indexingMap(operand), groups, expanded);
    long[] collapsed = expansion.loops.collapse(expansion.ranges);
    for (int i = 0; i < op.operandCount(); i++) {
      if (op.operandAt(i).type() instanceof RankedTensorType type
          && (type.encoding() != null
              || !Arrays.equals(op.indexingMap(i).evaluate(collapsed), type.shape()))) {
        return null;
      }
    }
    return expansion;
  }

  private AffineMap expand(AffineMap map) {
    return AffineMap.projection(
        ranges.length,
        IntStream.range(0, map.resultCount())
            .flatMap(i -> loops.group(map.dimPosition(i)).stream().mapToInt(loop -> loop))
            .toArray());
  }

  private Reassociation groupsOf(AffineMap map) {
    return Reassociation.ofLengths(
        IntStream.range(0, map.resultCount())
            .map(i -> loops.group(map.dimPosition(i)).size())
            .toArray());
  }

  private StructuredOp build(
      Rewriter rewriter, List<FoldResult> reshapedSizes, @Nullable CollapseShapeOp collapse) {
    List<FoldResult> sizes = new ArrayList<>();
    List<IteratorType> kinds = new ArrayList<>();
    List<FoldResult> oldSizes = op.loopRanges(rewriter);
    for (int loop = 0; loop < loops.size(); loop++) {
      sizes.addAll(Collections.nCopies(loops.group(loop).size(), oldSizes.get(loop)));
      kinds.addAll(Collections.nCopies(loops.group(loop).size(), op.iteratorTypes().get(loop)));
    }
    AffineMap reshaped = expand(reshapedMap);
    for (int i = 0; i < reshaped.resultCount(); i++) {
      sizes.set(reshaped.dimPosition(i), reshapedSizes.get(i));
    }
    List<Value> operands = new ArrayList<>();
    for (int i = 0; i < op.operandCount(); i++) {
      operands.add(
          collapse != null
                  && op.operandAt(i) == collapse.result()
                  && op.indexingMap(i).equals(reshapedMap)
              ? collapse.src()
              : expandOperand(rewriter, i, sizes));
    }
    if (op instanceof FillOp) {
      return Linalg.fill(rewriter, operands.get(0), operands.get(1));
    }
    GenericOp generic =
        Generics.withBodyOf(
            rewriter, op, operands, op.indexingMaps().stream().map(this::expand).toList(), kinds);
    Generics.reindex(
        rewriter, generic.indexOps(), loop -> linearIndex(rewriter, loops.group(loop), sizes));
    return generic;
  }

  private Value expandOperand(Builder builder, int position, List<FoldResult> loopSizes) {
    Value operand = op.operandAt(position);
    AffineMap map = expand(op.indexingMap(position));
    if (map.resultCount() == StructuredOp.rankOf(operand.type())) {
      return operand;
    }
    long[] shape = requireNonNull(map.evaluate(ranges));
    List<FoldResult> sizes = new ArrayList<>();
    for (int i = 0; i < shape.length; i++) {
      FoldResult size = loopSizes.get(map.dimPosition(i));
      sizes.add(shape[i] == ShapedType.DYNAMIC ? MixedValues.value(builder, size) : size);
    }
    return Tensor.expandShape(
        builder,
        Tensor.typeOf(operand).withShape(shape),
        operand,
        groupsOf(op.indexingMap(position)),
        sizes);
  }

  private static Value linearIndex(Builder builder, List<Integer> group, List<FoldResult> sizes) {
    List<Value> digits = group.stream().map(loop -> Linalg.index(builder, loop)).toList();
    AffineMap next =
        AffineMap.of(2, 1, AffineExpr.dim(0).add(AffineExpr.dim(1).mul(AffineExpr.symbol(0))));
    FoldResult index = digits.getFirst();
    for (int i = 1; i < digits.size(); i++) {
      index =
          Affine.composedApply(
              builder, next, List.of(digits.get(i), index, sizes.get(group.get(i))));
    }
    return MixedValues.value(builder, index);
  }
}
