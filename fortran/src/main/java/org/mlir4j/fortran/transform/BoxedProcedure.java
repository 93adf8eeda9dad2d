package org.mlir4j.fortran.transform;

import java.util.List;
import org.mlir4j.fortran.BoxAddrOp;
import org.mlir4j.fortran.EmboxProcOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Makes each procedure value a plain address. An internal procedure gets a trampoline on the stack,
 * which passes its host's variables.
 */
@PassDef(value = "boxed-procedure", on = "builtin.module")
public record BoxedProcedure(
    @Option(value = "Whether to do anything", byDefault = "true") boolean useThunks)
    implements Pass {
  private static final int TRAMPOLINE_BYTES = 32;

  @Override
  public void run(Operation module, PassContext context) {
    if (!useThunks) {
      return;
    }
    RuntimeCalls runtime = new RuntimeCalls(module);
    UnboxedTypes types = new UnboxedTypes();
    Edits.where(module, context, types::concern, piece -> unbox(piece, runtime, types));
  }

  private static void unbox(Operation root, RuntimeCalls runtime, UnboxedTypes types) {
    addTrampolines(root, runtime);
    Edits.backwards(
        root,
        FirOp.class,
        (op, rewriter) -> {
          if (op instanceof EmboxProcOp
              || (op instanceof BoxAddrOp && op.operandAt(0).type() instanceof BoxProcType)) {
            // Both types are functions once they have been unboxed.
            rewriter.replace(op, Fir.convert(rewriter, op.resultAt(0).type(), op.operandAt(0)));
          }
        });
    root.walk(types::retype);
  }

  /** emboxproc f, host → emboxproc trampoline */
  public static void addTrampolines(Operation root, RuntimeCalls runtime) {
    Edits.inOrder(
        root,
        op -> op instanceof EmboxProcOp && op.operandCount() == 2,
        (op, rewriter) -> {
          Type bytes = ReferenceType.get(op.context().integer(Byte.SIZE));
          Value buffer =
              Fir.alloca(
                  rewriter, SequenceType.get(op.context().integer(Byte.SIZE), TRAMPOLINE_BYTES));
          Value host = Fir.convert(rewriter, bytes, op.operandAt(1));
          Value trampoline = Fir.convert(rewriter, bytes, buffer);
          runtime.call(
              rewriter,
              "llvm.init.trampoline",
              List.of(),
              trampoline,
              Fir.convert(rewriter, bytes, op.operandAt(0)),
              host);
          Value entry =
              runtime
                  .call(rewriter, "llvm.adjust.trampoline", List.of(bytes), trampoline)
                  .resultAt(0);
          rewriter.replace(
              op,
              Fir.emboxproc(
                  rewriter,
                  op.resultAt(0).type(),
                  Fir.convert(rewriter, op.operandAt(0).type(), entry)));
        });
  }
}
