package org.mlir4j.fortran.transform;

import static java.util.Objects.requireNonNull;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.complex.PowOp;
import org.mlir4j.dialects.complex.PowiOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.ComplexType;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns powers of complex numbers into calls of the C library and of flang's runtime. */
@PassDef(value = "convert-complex-pow", on = "builtin.module")
public record ConvertComplexPow() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    RuntimeCalls runtime = new RuntimeCalls(module);
    Edits.where(module, context, ConvertComplexPow::takes, piece -> convert(piece, runtime));
  }

  /** Whether the pass is for this op. */
  public static boolean takes(Operation op) {
    return op instanceof PowOp || op instanceof PowiOp;
  }

  /** Converts what is inside an op. */
  public static void convert(Operation root, RuntimeCalls runtime) {
    Edits.inOrder(
        root,
        ConvertComplexPow::takes,
        (op, rewriter) -> {
          int width = ((ComplexType) op.resultAt(0).type()).elementType().bitWidth();
          Type exponent = op.operandAt(1).type();
          String name =
              exponent instanceof ComplexType ? general(width) : whole(width, exponent.bitWidth());
          if (name != null) {
            boolean isNew = runtime.symbols().lookUp(name) == null;
            CallOp call =
                runtime.call(rewriter, name, op.resultTypes(), op.operandAt(0), op.operandAt(1));
            if (isNew) {
              requireNonNull(runtime.symbols().lookUp(name))
                  .setAttribute("fir.bindc_name", StringAttr.get(op.context(), name));
            }
            if (op.attribute("fastmath") != null) {
              call.setAttribute("fastmath", op.attribute("fastmath"));
            }
            rewriter.replace(op, call);
          }
        });
  }

  private static @Nullable String general(int width) {
    return switch (width) {
      case 32 -> "cpowf";
      case 64 -> "cpow";
      case 80 -> "cpowl";
      case 128 -> "_FortranACPowF128";
      default -> null;
    };
  }

  private static @Nullable String whole(int width, int exponentWidth) {
    String stem =
        switch (width) {
          case 32 -> "c";
          case 64 -> "z";
          case 80 -> "cx";
          case 128 -> "cq";
          default -> null;
        };
    return stem == null || (exponentWidth != 32 && exponentWidth != 64)
        ? null
        : "_FortranA" + stem + (exponentWidth == 32 ? "powi" : "powk");
  }
}
