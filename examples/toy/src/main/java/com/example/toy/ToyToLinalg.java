package com.example.toy;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.linalg.IteratorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Replaces Toy's ops by structured ops on tensors. */
@PassDef("toy-to-linalg")
public record ToyToLinalg() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op instanceof ArrayOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith", "linalg", "tensor");
  }

  @Override
  public void run(Operation root, PassContext context) {
    for (ArrayOp op : root.findAll(ArrayOp.class)) {
      if (!op.hasShapes()) {
        throw op.error("its shapes are not known; run toy-infer-shapes first");
      }
    }
    new Conversion(new ConversionTarget().illegalDialects("toy"))
        .add(
            ConstantOp.class,
            (op, rewriter) -> rewriter.replace(op, Arith.constant(rewriter, op.value())))
        .add(BinaryOp.class, ToyToLinalg::binary)
        .add(TransposeOp.class, ToyToLinalg::transpose)
        .add(MatmulOp.class, ToyToLinalg::matmul)
        .add(SumOp.class, ToyToLinalg::sum)
        .partial(root, context);
  }

  /** a + b → a generic op, in which each operand follows the last loops */
  private static boolean binary(BinaryOp op, Rewriter rewriter) {
    int rank = ArrayOp.shapeOf(op.result()).length;
    List<AffineMap> maps =
        Stream.of(op.lhs(), op.rhs(), op.result())
            .map(array -> AffineMap.minorIdentity(rank, ArrayOp.shapeOf(array).length))
            .toList();
    return rewriter.replace(
        op,
        Linalg.generic(
            rewriter,
            op.allOperands(),
            List.of(empty(rewriter, op)),
            maps,
            Collections.nCopies(rank, IteratorType.PARALLEL),
            (body, x) -> List.of(apply(body, op.operator(), x.get(0), x.get(1)))));
  }

  private static Value apply(Builder body, Operator operator, Value a, Value b) {
    return switch (operator) {
      case ADD -> Arith.addf(body, a, b);
      case SUB -> Arith.subf(body, a, b);
      case MUL -> Arith.mulf(body, a, b);
      case DIV -> Arith.divf(body, a, b);
      case MAX -> Arith.maximumf(body, a, b);
    };
  }

  /** x' → linalg.transpose */
  private static boolean transpose(TransposeOp op, Rewriter rewriter) {
    return rewriter.replace(
        op, Linalg.transpose(rewriter, op.input(), empty(rewriter, op), op.permutation()));
  }

  /** a @ b → linalg.matmul, which adds to zeros */
  private static boolean matmul(MatmulOp op, Rewriter rewriter) {
    return rewriter.replace(op, Linalg.matmul(rewriter, op.allOperands(), zeros(rewriter, op)));
  }

  /** sum(x) → linalg.reduce along axis 0, which adds to zeros */
  private static boolean sum(SumOp op, Rewriter rewriter) {
    return rewriter.replace(
        op,
        Linalg.reduce(
            rewriter,
            List.of(op.input()),
            List.of(zeros(rewriter, op)),
            new long[] {0},
            (body, x) -> List.of(Arith.addf(body, x.get(0), x.get(1)))));
  }

  private static Value empty(Builder builder, ArrayOp op) {
    return Tensor.empty(builder, op.result().type());
  }

  private static Value zeros(Builder builder, ArrayOp op) {
    Value zero = Arith.constantFloat(builder, op.context().f64(), 0);
    return Linalg.fill(builder, zero, empty(builder, op)).resultAt(0);
  }
}
