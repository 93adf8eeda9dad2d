package com.example.toy;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** The product of two matrices. */
@Op("toy.matmul")
@Format("$lhs `,` $rhs attr-dict `:` functional-type(operands, results)")
public abstract class MatmulOp extends ArrayOp {
  @Operand(IsArray.class)
  public abstract Value lhs();

  @Operand(IsArray.class)
  public abstract Value rhs();

  @Override
  long[] inferShape() {
    long[] a = shapeOf(lhs());
    long[] b = shapeOf(rhs());
    if (a.length != 2 || b.length != 2 || a[1] != b[0]) {
      throw error("cannot multiply %s by %s", Arrays.toString(a), Arrays.toString(b));
    }
    return new long[] {a[0], b[1]};
  }

  /** a' @ b' → (b @ a)' */
  @Canonicalize
  @Nullable Value transposeOnce(Rewriter rewriter) {
    if (!(lhs().definingOp() instanceof TransposeOp a
        && rhs().definingOp() instanceof TransposeOp b
        && a.hasShapes()
        && b.hasShapes()
        && hasShapes())) {
      return null;
    }
    long[] shape = shapeOf(result());
    Value product =
        Toy.matmul(rewriter, Toy.shaped(context(), shape[1], shape[0]), b.input(), a.input());
    return Toy.transpose(rewriter, result().type(), product);
  }
}
