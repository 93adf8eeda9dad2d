package org.mlir4j.linalg.transform;

import java.util.Set;
import org.mlir4j.dialects.tensor.PadOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.PackOp;
import org.mlir4j.linalg.RelayoutOp;
import org.mlir4j.linalg.SoftmaxOp;
import org.mlir4j.linalg.UnPackOp;
import org.mlir4j.linalg.WinogradOp;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Spells out softmax, pack, unpack and the Winograd transforms as structured and tensor ops. */
@PassDef("linalg-lower-composite-ops")
public record LowerCompositeOps() implements Lowering {
  @Override
  public void run(Operation root, PassContext context) {
    Rewriter rewriter = new Rewriter(root.context());
    root.walkPostOrder(op -> {
      if (op instanceof SoftmaxOp softmax) {
        SoftmaxDecomposition.decomposeSoftmax(rewriter, softmax);
      } else if (op instanceof PackOp pack) {
        PadOp pad = RelayoutLowering.lowerPack(rewriter, pack).pad();
        if (pad != null) {
          rewriter.insertBefore(pad);
          rewriter.fold(pad);
        }
      } else if (op instanceof UnPackOp unpack) {
        RelayoutLowering.lowerUnpack(rewriter, unpack);
      } else if (op instanceof WinogradOp transform) {
        WinogradLowering.lower(rewriter, transform);
      }
    });
  }

  @Override
  public boolean removes(Operation op) {
    return op instanceof SoftmaxOp || op instanceof RelayoutOp || op instanceof WinogradOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("affine", "arith", "linalg", "math", "memref", "tensor");
  }
}
