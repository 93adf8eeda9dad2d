package org.mlir4j.fortran.codegen;

import java.util.List;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.DispatchOp;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.transform.Calls;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Rewrites signatures and calls for the calling convention of x86-64 Linux: strings, complex
 * numbers and derived types that go by value.
 */
@PassDef(value = "target-rewrite", on = "builtin.module")
public record TargetRewrite(
    @Option("The triple, in place of the module's") String target,
    @Option("The processor, in place of the module's") String targetCpu,
    @Option("The processor to tune for, in place of the module's") String tuneCpu,
    @Option("The features of the processor, in place of the module's") String targetFeatures,
    @Option("Leave strings as they are") boolean noCharacterConversion,
    @Option("Leave complex numbers as they are") boolean noComplexConversion,
    @Option("Leave derived types as they are") boolean noStructConversion)
    implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    TargetMachine.settle(module, target, targetCpu, tuneCpu, targetFeatures);
    SystemV convention =
        new SystemV(
            Layouts.of(module.context()),
            !noCharacterConversion,
            !noComplexConversion,
            !noStructConversion);
    context.forEachPiece(module, piece -> convert(piece, module, convention));
  }

  /** Converts an op of a module, and what is inside it. */
  static void convert(Operation root, Operation module, SystemV convention) {
    Edits.inOrder(
        root,
        op ->
            op instanceof CallOp
                || op instanceof DispatchOp
                || op instanceof AddrOfOp
                || (op.regionCount() > 0 && op.has(FunctionLike.class)),
        (op, rewriter) -> {
          if (op instanceof AddrOfOp address) {
            SystemV.Plan plan =
                address.address().type() instanceof FunctionType type
                    ? convention.plan(type)
                    : null;
            if (plan != null) {
              Calls.retype(address, plan.signature(), rewriter);
            }
          } else if (op instanceof FirOp) {
            CallRewrite.apply(op, convention);
          } else if (!(op instanceof LLVMFuncOp)) {
            SignatureRewrite.apply(op.as(FunctionLike.class), convention);
            for (String name : List.of("target_cpu", "tune_cpu", "target_features")) {
              if (op instanceof FuncOp && module.attribute("fir." + name) != null) {
                op.setAttribute(name, module.attribute("fir." + name));
              }
            }
          }
        });
  }
}
