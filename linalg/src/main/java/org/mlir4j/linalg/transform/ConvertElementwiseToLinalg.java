package org.mlir4j.linalg.transform;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.linalg.Linalg;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns elementwise ops on ranked tensors into generic ops around their scalar forms. */
@PassDef("convert-elementwise-to-linalg")
public record ConvertElementwiseToLinalg() implements Lowering {
  @Override
  public void run(Operation root, PassContext context) {
    Rewriter rewriter = new Rewriter(root.context());
    root.walkPostOrder(op -> {
      if (removes(op)) {
        convert(rewriter, op);
      }
    });
  }

  /** f(x, y) → generic(x, y) { f }. An operand of a result's type serves as its init. */
  private static void convert(Rewriter rewriter, Operation op) {
    rewriter.insertBefore(op).locateAt(op);
    Value model =
        op.allOperands().stream()
            .filter(each -> each.type() instanceof TensorType)
            .findFirst()
            .orElseThrow();
    int rank = Tensor.typeOf(model).rank();
    List<Value> inits = new ArrayList<>();
    for (Type type : op.resultTypes()) {
      int alike = op.operandTypes().indexOf(type);
      inits.add(
          alike >= 0
              ? op.operandAt(alike)
              : EmptyTensors.measured(
                  rewriter, (RankedTensorType) type, i -> Linalg.size(rewriter, model, i)));
    }
    List<AffineMap> maps = new ArrayList<>();
    for (Type type : op.operandTypes()) {
      maps.add(type instanceof TensorType ? AffineMap.identity(rank) : AffineMap.of(rank, 0));
    }
    maps.addAll(Collections.nCopies(inits.size(), AffineMap.identity(rank)));
    List<Type> elements = op.resultTypes().stream().map(StructuredOp::elementOf).toList();
    rewriter.replace(
        op,
        Linalg.generic(
            rewriter,
            op.allOperands(),
            inits,
            maps,
            StructuredOp.parallel(rank),
            (body, arguments) ->
                body.insert(op.copyWith(arguments.subList(0, op.operandCount()), elements))
                    .allResults()));
  }

  @Override
  public boolean removes(Operation op) {
    return op.resultCount() > 0
        && op.resultAt(0).type() instanceof RankedTensorType
        && op.has(Elementwise.class)
        && op.resultTypes().stream().allMatch(RankedTensorType.class::isInstance)
        && op.operandTypes().stream().noneMatch(UnrankedTensorType.class::isInstance);
  }

  @Override
  public Set<String> produces() {
    return Set.of("arith", "linalg", "tensor");
  }
}
