package org.mlir4j.fortran.transform;

import org.mlir4j.fortran.AllocaOp;
import org.mlir4j.fortran.CountedLoopOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.intrinsic.SystemIntrinsics;
import org.mlir4j.llvm.type.PointerType;

/**
 * Makes each iteration of a loop give back the stack that its variables of open size have taken.
 */
public final class StackReclaiming {
  private StackReclaiming() {}

  /** Whether an op makes such a variable. */
  public static boolean takes(Operation op) {
    return op instanceof AllocaOp && op.operandCount() > 0;
  }

  /** Works on the loops inside an op. */
  public static void convert(Operation root) {
    Edits.backwards(
        root,
        AllocaOp.class,
        (variable, builder) -> {
          CountedLoopOp loop = takes(variable) ? variable.ancestor(CountedLoopOp.class) : null;
          if (loop != null && !restoresStack(loop.body())) {
            builder.locateAt(loop).insertAtStart(loop.body());
            Value top = Llvm.intrStacksave(builder, PointerType.get(loop.context()));
            Llvm.intrStackrestore(builder.insertBefore(loop.body().terminator()), top);
          }
        });
  }

  private static boolean restoresStack(Block body) {
    return body.firstOp() instanceof SystemIntrinsics.StackSaveOp saved
        && body.terminator().previousOp() instanceof SystemIntrinsics.StackRestoreOp restore
        && restore.operandAt(0) == saved.resultAt(0);
  }
}
