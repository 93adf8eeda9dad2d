package org.mlir4j.linalg.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.Scalars;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Splits each elementwise generic op on tensors into one for each op of its body. */
@PassDef("test-linalg-decompose-ops")
public record DecomposeGenericOps(
    @Option("Drop the operands and results that a part does not need")
        boolean removeDeadArgsAndResults)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    PatternSet patterns =
        new PatternSet()
            .add("peel-first-op", GenericOp.class, (op, rewriter) -> peel(rewriter, op));
    (removeDeadArgsAndResults ? patterns.addAll(UnusedOperands.patterns()) : patterns)
        .applyGreedily(root, context);
  }

  /** generic(x) { f; g } → generic(x, generic(x) { f }) { g }; returns whether the op was split. */
  public static boolean peel(Rewriter rewriter, GenericOp op) {
    Operation first = requireNonNull(op.body().firstOp());
    Operation yield = op.body().terminator();
    if (first == yield
        || first.nextOp() == yield
        || !op.isAllParallel()
        || !op.hasTensorSemantics()
        || first.has(ConstantLike.class)
        || !op.indexingMaps().stream().skip(op.inputs().size()).allMatch(AffineMap::isPermutation)
        || !Stream.concat(first.resultTypes().stream(), yield.operandTypes().stream())
            .allMatch(DecomposeGenericOps::isNumber)
        || !Effects.isFree(op)) {
      return false;
    }
    rewriter.insertBefore(op).locateAt(op);
    GenericOp head = head(rewriter, op, first);
    int count = op.resultCount();
    List<Value> inputs = new ArrayList<>(op.inputs());
    List<AffineMap> maps = new ArrayList<>(op.indexingMaps());
    boolean[] isFromHead = new boolean[count];
    for (int i = 0; i < count; i++) {
      isFromHead[i] = op.yielded(i).definingOp() == first;
    }
    for (int i = 0; i < first.resultCount(); i++) {
      rewriter.replaceUses(
          first.resultAt(i),
          op.body().insertArgument(inputs.size(), first.resultAt(i).type(), first.location()));
      maps.add(inputs.size(), head.initMap(count + i));
      inputs.add(head.resultAt(count + i));
    }
    rewriter.erase(first);
    GenericOp rest = Linalg.generic(rewriter, inputs, op.inits(), maps, op.iteratorTypes());
    rewriter.moveRegion(op.region(), rest.region());
    return rewriter.replace(
        op,
        IntStream.range(0, count)
            .mapToObj(i -> (isFromHead[i] ? head : rest).resultAt(i))
            .toList());
  }

  /**
   * It has the op's own results, zero where the first op does not give them, and then the first
   * op's.
   */
  private static GenericOp head(Builder builder, GenericOp op, Operation first) {
    List<Value> yielded = op.body().terminator().allOperands();
    List<FoldResult> ranges = op.loopRanges(builder);
    List<Value> inits = new ArrayList<>(op.inits());
    List<AffineMap> maps = new ArrayList<>(op.indexingMaps());
    for (Value scalar : first.allResults()) {
      int result = yielded.indexOf(scalar);
      inits.add(result >= 0 ? op.initOf(result) : Tensor.empty(builder, ranges, scalar.type()));
      maps.add(result >= 0 ? op.initMap(result) : AffineMap.identity(ranges.size()));
    }
    List<Value> results = new ArrayList<>();
    for (Value each : yielded) {
      results.add(each.definingOp() == first ? each : Scalars.zero(builder, each.type()));
    }
    results.addAll(first.allResults());
    return Linalg.generic(
        builder,
        op.inputs(),
        inits,
        maps,
        op.iteratorTypes(),
        (body, elements) -> {
          Cloner cloner =
              new Cloner().map(op.body().arguments(), elements.subList(0, op.operandCount()));
          body.clone(first, cloner);
          return cloner.get(results);
        });
  }

  private static boolean isNumber(Type type) {
    return type instanceof IntegerType || type instanceof IndexType || type instanceof FloatType;
  }
}
