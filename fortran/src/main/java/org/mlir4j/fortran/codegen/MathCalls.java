package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.Set;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.fortran.transform.RuntimeCalls;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.rewrite.Rewriter;

/**
 * Gives each mathematical function the form that LLVM and the JVM take: an intrinsic, or else a
 * call of the C library.
 */
final class MathCalls {
  private static final Set<String> FUNCTIONS =
      Set.of("acosh", "asinh", "atanh", "cbrt", "erf", "erfc");

  private static final Set<String> INTRINSICS =
      Set.of(
          "ceil",
          "copysign",
          "fabs",
          "floor",
          "fma",
          "ldexp",
          "llround",
          "lround",
          "nearbyint",
          "rint",
          "round",
          "roundeven",
          "sqrt",
          "trunc");

  private MathCalls() {}

  /** Turns math ops for which there is no intrinsic into calls. */
  static void replace(Operation module, List<Operation> ops) {
    RuntimeCalls library = new RuntimeCalls(module);
    Rewriter rewriter = new Rewriter(module.context());
    for (Operation op : ops) {
      String name = op.opName().substring("math.".length());
      if (!op.isErased()
          && FUNCTIONS.contains(name)
          && op.resultAt(0).type() instanceof FloatType type
          && type.bitWidth() <= Long.SIZE) {
        Type wide = type.bitWidth() == Long.SIZE ? type : op.context().f32();
        Value argument = Fir.cast(Edits.at(op, rewriter), wide, op.operandAt(0));
        rewriter.replace(
            op,
            Fir.cast(
                rewriter,
                type,
                library
                    .call(
                        rewriter,
                        wide.bitWidth() == Long.SIZE ? name : name + "f",
                        List.of(wide),
                        argument)
                    .resultAt(0)));
      }
    }
  }

  /** call @llvm.NAME.TYPES(x…) → llvm.intr.NAME(x…), which later passes and the JVM know */
  static void useIntrinsics(Operation root) {
    Edits.inOrder(
        root,
        MathCalls::callsIntrinsic,
        (call, rewriter) ->
            rewriter.replace(
                call,
                rewriter.create(
                    rewriter
                        .state("llvm.intr." + stem(call))
                        .addOperands(call.allOperands())
                        .addResults(call.resultTypes())
                        .complete())));
  }

  static boolean callsIntrinsic(Operation op) {
    return op instanceof CallOp
        && op.resultCount() == 1
        && INTRINSICS.contains(stem(op))
        && op.resultAt(0).type().isNumber();
  }

  private static String stem(Operation call) {
    SymbolRefAttr callee = ((CallOp) call).callee();
    return callee != null && callee.leaf().value().startsWith("llvm.")
        ? callee.leaf().value().split("\\.", -1)[1]
        : "";
  }
}
