package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.AtomicRMWKind;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.SoftmaxOp;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;

/** Spells out a softmax as four generic ops. */
public final class SoftmaxDecomposition {
  private final Builder builder;
  private final SoftmaxOp op;

  /** The indices of an element, and those of its row. */
  private final AffineMap all;

  private final AffineMap rows;

  private SoftmaxDecomposition(Builder builder, SoftmaxOp op, int rank) {
    this.builder = builder;
    this.op = op;
    all = AffineMap.identity(rank);
    rows =
        AffineMap.projection(
            rank, IntStream.range(0, rank).filter(i -> i != op.dimension()).toArray());
  }

  /**
   * softmax(x) → e / sum(e), where e = exp(x - max(x)). It applies to floats, in tensors or in
   * memrefs, and says whether it did.
   */
  public static boolean decomposeSoftmax(Rewriter rewriter, SoftmaxOp op) {
    ShapedType type = (ShapedType) op.input().type();
    boolean inPlace = type instanceof MemRefType;
    if (!(type.elementType() instanceof FloatType element)
        || inPlace != op.output().type() instanceof MemRefType) {
      return rewriter.decline("it needs floats, in tensors alone or in memrefs alone");
    }
    rewriter.insertBefore(op).locateAt(op);
    return rewriter.replace(
        op, new SoftmaxDecomposition(rewriter, op, type.rank()).build(element, inPlace));
  }

  private GenericOp build(FloatType element, boolean inPlace) {
    List<FoldResult> sizes = Linalg.sizes(builder, op.input());
    sizes.remove((int) op.dimension());
    Value scratch =
        inPlace
            ? MemRef.alloc(
                builder,
                MemRefType.get(element, MixedValues.statics(sizes)),
                MixedValues.dynamics(sizes),
                List.of())
            : Tensor.empty(builder, sizes, element);
    Value none = Arith.negf(builder, Arith.constantFloat(builder, element, Double.NaN));
    Value max = reduceRows(op.input(), AtomicRMWKind.MAXNUMF, none, scratch);
    Value powers =
        written(
            mapWithRows(
                op.input(),
                max,
                (b, x) -> List.of(MathDialect.exp(b, Arith.subf(b, x.get(0), x.get(1))))));
    Value sum =
        reduceRows(powers, AtomicRMWKind.ADDF, Arith.constantZero(builder, element), scratch);
    GenericOp shares =
        mapWithRows(powers, sum, (b, x) -> List.of(Arith.divf(b, x.get(0), x.get(1))));
    if (inPlace) {
      MemRef.dealloc(builder, scratch);
    }
    return shares;
  }

  private Value reduceRows(Value input, AtomicRMWKind kind, Value start, Value scratch) {
    List<IteratorType> loops = new ArrayList<>(StructuredOp.parallel(all.dimCount()));
    loops.set((int) op.dimension(), IteratorType.REDUCTION);
    Value init = written(Linalg.fill(builder, start, scratch));
    return written(
        Linalg.generic(
            builder,
            List.of(input),
            List.of(init),
            List.of(all, rows),
            loops,
            (b, x) -> List.of(kind.combine(b, x.get(0), x.get(1)))));
  }

  /** Writes to the output a function of each element and of its row's value. */
  private GenericOp mapWithRows(
      Value input, Value perRow, BiFunction<Builder, List<Value>, List<Value>> function) {
    return Linalg.generic(
        builder,
        List.of(input, perRow),
        List.of(op.output()),
        List.of(all, rows, all),
        StructuredOp.parallel(all.dimCount()),
        function::apply);
  }

  private static Value written(StructuredOp op) {
    return op.resultCount() == 0 ? op.inits().getFirst() : op.resultAt(0);
  }
}
