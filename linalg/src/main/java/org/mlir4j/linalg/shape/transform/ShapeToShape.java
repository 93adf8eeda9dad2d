package org.mlir4j.linalg.shape.transform;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.shape.Queries.NumElementsOp;
import org.mlir4j.linalg.shape.ReduceOp;
import org.mlir4j.linalg.shape.Shape;
import org.mlir4j.linalg.shape.SizeType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Spells out {@code shape.num_elements} as a reduction. */
@PassDef("shape-to-shape-lowering")
public record ShapeToShape() implements Lowering {
  @Override
  public boolean removes(Operation op) {
    return op instanceof NumElementsOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("shape", "arith");
  }

  @Override
  public void run(Operation root, PassContext context) {
    Rewriter rewriter = new Rewriter(root.context());
    for (NumElementsOp op : root.findAll(NumElementsOp.class)) {
      rewriter.insertBefore(op).locateAt(op);
      rewriter.replace(op, product(rewriter, op));
    }
  }

  /** num_elements(s) → reduce(s, 1) { extent * product } */
  private static Operation product(Builder builder, NumElementsOp op) {
    Type type = op.result().type();
    Value one =
        type instanceof SizeType ? Shape.constSize(builder, 1) : Arith.constantIndex(builder, 1);
    ReduceOp reduce = Shape.reduce(builder, List.of(type), op.shape(), List.of(one));
    builder.addBlock(
        reduce.region(),
        reduce.blockTypes(),
        arguments ->
            Shape.yieldOp(builder, Shape.mul(builder, type, arguments.get(1), arguments.get(2))));
    return reduce;
  }
}
