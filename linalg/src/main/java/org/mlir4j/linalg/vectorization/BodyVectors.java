package org.mlir4j.linalg.vectorization;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.affine.AffineApplyOp;
import org.mlir4j.dialects.affine.transform.AffineArithmetic;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.linalg.Combiner;
import org.mlir4j.linalg.IndexOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/**
 * Runs the body of a structured op in all lanes at once. What is the same in all of them stays a
 * scalar.
 */
final class BodyVectors {
  private final Rewriter rewriter;
  private final StructuredOp op;
  private final Lanes lanes;
  private final Cloner vectors = new Cloner();

  BodyVectors(Rewriter rewriter, StructuredOp op, Lanes lanes) {
    this.rewriter = rewriter;
    this.op = op;
    this.lanes = lanes;
  }

  static @Nullable String obstacle(StructuredOp op, VectorOptions options) {
    for (Operation each : op.body()) {
      boolean fits =
          each.resultTypes().stream().allMatch(BodyVectors::isLane)
              && switch (each) {
                case org.mlir4j.dialects.tensor.ExtractOp extract ->
                    extract.indices().size() == 1
                        || options.has(VectorOptions.Choice.EXTRACT_ANY_RANK);
                case IndexOp _, AffineApplyOp _ -> true;
                default ->
                    each == op.body().terminator()
                        || each.has(ConstantLike.class)
                        || (each.has(Elementwise.class)
                            && each.allRegions().isEmpty()
                            && Effects.isFree(each)
                            && each.operandTypes().stream().allMatch(BodyVectors::isLane));
              };
      if (!fits) {
        return "'" + each.opName() + "' in its body has no vector form";
      }
    }
    return null;
  }

  private static boolean isLane(Type type) {
    return StructuredOp.isScalar(type) && Boxes.canHold(type);
  }

  /** What is yielded, given what the body's arguments are. */
  List<Value> build(List<Value> elements) {
    expandAffineMaps();
    vectors.map(op.body().arguments(), elements);
    Lookups lookups = new Lookups(rewriter, op, lanes, vectors);
    for (Operation each : op.body()) {
      if (each != op.body().terminator()) {
        vectors.map(
            each.allResults(),
            switch (each) {
              case IndexOp index -> List.of(lanes.index((int) index.dim()));
              case org.mlir4j.dialects.tensor.ExtractOp extract -> List.of(lookups.build(extract));
              default -> compute(each);
            });
      }
    }
    return vectors.get(op.body().terminator().allOperands());
  }

  private void expandAffineMaps() {
    rewriter.preserving(() -> {
      for (AffineApplyOp apply : op.findAll(AffineApplyOp.class)) {
        rewriter.insertBefore(apply);
        rewriter.replace(
            apply, new AffineArithmetic(rewriter).results(apply.map(), apply.mapOperands()));
      }
    });
  }

  private List<Value> compute(Operation scalar) {
    int init =
        scalar.resultCount() == 1 && scalar.resultAt(0).hasOneUse()
            ? op.body().terminator().allOperands().indexOf(scalar.resultAt(0))
            : -1;
    if (init >= 0 && Lanes.loopsOf(op.initMap(init)).size() < op.loopCount()) {
      return List.of(reduce(init));
    }
    List<Value> operands = new ArrayList<>(vectors.get(scalar.allOperands()));
    boolean guarded =
        operands.size() == 2
            && operands.getLast().type().elementOrSelf().isIntegerOrIndex()
            && !Effects.isSpeculatable(scalar);
    Value mask = guarded ? lanes.mask(lanes.all()) : null;
    if (mask != null) {
      // Spare lanes must not divide by zero.
      Value divisor = lanes.spread(operands.getLast());
      operands.set(
          1,
          Arith.select(
              rewriter, mask, divisor, AtomicRMWKind.MULI.identity(rewriter, divisor.type())));
    }
    Type widest =
        operands.stream()
            .map(Value::type)
            .max(Comparator.comparingInt(Vector::rankOf))
            .orElse(null);
    List<Type> types = scalar.resultTypes();
    if (widest instanceof VectorType shape) {
      operands.replaceAll(operand -> lanes.broadcast(operand, shape));
      types = types.stream().<Type>map(shape::withElementType).toList();
    }
    return rewriter.insert(scalar.copyWith(operands, types)).allResults();
  }

  private Value reduce(int init) {
    Combiner combiner = requireNonNull(Combiner.of(op, init));
    Value terms = lanes.spread(vectors.get(combiner.contribution()));
    Value mask = lanes.mask(lanes.all());
    long[] reduced =
        LongStream.range(0, op.loopCount())
            .filter(loop -> !op.initMap(init).usesDim((int) loop))
            .toArray();
    Value start = vectors.get(op.matchingArgument(op.inputs().size() + init));
    return Vector.masked(
        rewriter,
        Vector.multiReduction(
            rewriter, requireNonNull(CombiningKind.of(combiner.kind())), terms, start, reduced),
        mask);
  }
}
