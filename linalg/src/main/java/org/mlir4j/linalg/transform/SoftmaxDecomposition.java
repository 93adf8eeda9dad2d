package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.math.MathDialect;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.tensor.Tensor;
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
  private SoftmaxDecomposition() {}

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
    int dimension = (int) op.dimension();
    AffineMap all = AffineMap.identity(type.rank());
    AffineMap rows =
        AffineMap.projection(
            type.rank(), IntStream.range(0, type.rank()).filter(i -> i != dimension).toArray());
    List<IteratorType> parallel = StructuredOp.parallel(type.rank());
    List<IteratorType> reducing = new ArrayList<>(parallel);
    reducing.set(dimension, IteratorType.REDUCTION);
    List<FoldResult> sizes = Linalg.sizes(rewriter, op.input());
    sizes.remove(dimension);
    Value scratch =
        inPlace
            ? MemRef.alloc(
                rewriter,
                MemRefType.get(element, MixedValues.statics(sizes)),
                MixedValues.dynamics(sizes),
                List.of())
            : Tensor.empty(rewriter, sizes, element);

    Value none =
        written(
            Linalg.fill(
                rewriter,
                Arith.negf(rewriter, Arith.constantFloat(rewriter, element, Double.NaN)),
                scratch));
    Value max =
        written(
            Linalg.generic(
                rewriter,
                List.of(op.input()),
                List.of(none),
                List.of(all, rows),
                reducing,
                (b, x) -> List.of(Arith.maxnumf(b, x.get(0), x.get(1)))));
    Value powers =
        written(
            Linalg.generic(
                rewriter,
                List.of(op.input(), max),
                List.of(op.output()),
                List.of(all, rows, all),
                parallel,
                (b, x) -> List.of(MathDialect.exp(b, Arith.subf(b, x.get(0), x.get(1))))));
    Value zeros =
        written(Linalg.fill(rewriter, Arith.constantFloat(rewriter, element, 0), scratch));
    Value sum =
        written(
            Linalg.generic(
                rewriter,
                List.of(powers),
                List.of(zeros),
                List.of(all, rows),
                reducing,
                (b, x) -> List.of(Arith.addf(b, x.get(0), x.get(1)))));
    GenericOp shares =
        Linalg.generic(
            rewriter,
            List.of(powers, sum),
            List.of(op.output()),
            List.of(all, rows, all),
            parallel,
            (b, x) -> List.of(Arith.divf(b, x.get(0), x.get(1))));
    if (inPlace) {
      MemRef.dealloc(rewriter, scratch);
    }
    return rewriter.replace(op, shares);
  }

  private static Value written(StructuredOp op) {
    return op.resultCount() == 0 ? op.inits().getFirst() : op.resultAt(0);
  }
}
