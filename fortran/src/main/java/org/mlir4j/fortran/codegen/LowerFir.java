package org.mlir4j.fortran.codegen;

import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.fortran.CharConvertOp;
import org.mlir4j.fortran.DoConcurrentOp;
import org.mlir4j.fortran.EmboxProcOp;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.acc.host.LowerOpenAcc;
import org.mlir4j.fortran.transform.AbstractResult;
import org.mlir4j.fortran.transform.BoxedProcedure;
import org.mlir4j.fortran.transform.CfgConversion;
import org.mlir4j.fortran.transform.CharacterConversion;
import org.mlir4j.fortran.transform.CodeGenRewrite;
import org.mlir4j.fortran.transform.ConcurrentLoops;
import org.mlir4j.fortran.transform.ConvertComplexPow;
import org.mlir4j.fortran.transform.DescriptorHoisting;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.fortran.transform.Names;
import org.mlir4j.fortran.transform.PolymorphicOps;
import org.mlir4j.fortran.transform.RuntimeCalls;
import org.mlir4j.fortran.transform.StackReclaiming;
import org.mlir4j.fortran.transform.WholeArrays;
import org.mlir4j.fortran.type.FirType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Lowers all of FIR, as flang writes it, to the llvm dialect. It runs the other passes over FIR in
 * the order that they need.
 */
@PassDef(value = "lower-fir", on = "builtin.module")
public record LowerFir() implements Lowering {

  @Override
  public boolean removes(Operation op) {
    if (op instanceof FirOp) {
      return true;
    }
    return op instanceof FuncOp function
        && Stream.concat(Stream.of(function), Stream.ofNullable(function.parentOp()))
            .flatMap(each -> each.allAttributes().stream())
            .anyMatch(LowerFir::mentionsFir);
  }

  private static boolean mentionsFir(NamedAttribute entry) {
    return entry.name().value().startsWith("fir.")
        || (entry.value() instanceof TypeAttr type
            && type.value() instanceof FunctionType signature
            && Stream.concat(signature.inputs().stream(), signature.results().stream())
                .anyMatch(FirType.class::isInstance));
  }

  /**
   * It lowers the core dialects too, but their own passes must not start on code that still has FIR
   * around it.
   */
  @Override
  public Set<String> produces() {
    return Set.of("llvm", "func", "arith", "math", "complex", "cf", "scf");
  }

  @Override
  public void run(Operation module, PassContext context) {
    TargetMachine.verify(module);
    TargetMachine.fillIn(module);
    new LowerOpenAcc().run(module, context);
    expandRareOps(module, context);
    Map<StringAttr, StringAttr> renamed = Names.renameForLinking(module);
    SystemV convention = new SystemV(Layouts.of(module.context()), true, true, true);
    // All steps are done on one function before the next, while it is in the processor's cache.
    context.forEachPiece(
        module,
        piece -> {
          flatten(piece);
          new CodeGenRewrite(false).transform(piece);
          TargetRewrite.convert(piece, module, convention);
          Names.renameUses(piece, renamed);
        });
    Tidying tidying = new Tidying();
    FirToLlvm.lower(module, context, tidying);
    Finishing.forgetSource(module);
    context.forEachPiece(module, piece -> Finishing.run(piece, tidying));
  }

  /** Leaves only blocks that can be reached, and branches between them. */
  private static void flatten(Operation root) {
    Edits.inOrder(
        root,
        op -> op.regionCount() > 0,
        (op, rewriter) ->
            op.allRegions()
                .forEach(region -> RegionSimplification.eraseUnreachable(rewriter, region)));
    DescriptorHoisting.run(root);
    new CfgConversion(false, true).transform(root);
    Edits.inOrder(
        root,
        ExecuteRegionOp.class::isInstance,
        (op, rewriter) -> ((ExecuteRegionOp) op).inline(rewriter));
  }

  /** These steps look at other symbols or add some, so they take one function after the other. */
  private static void expandRareOps(Operation module, PassContext context) {
    RuntimeCalls runtime = new RuntimeCalls(module);
    ConcurrentLoops loops = new ConcurrentLoops(module);
    SymbolTables symbols = new SymbolTables();
    Edits.where(
        module,
        context,
        LowerFir::isRare,
        piece -> {
          loops.convert(piece);
          new WholeArrays(runtime).convert(piece);
          StackReclaiming.convert(piece);
          PolymorphicOps.convert(piece, runtime);
          IntegerPowers.expand(piece);
          ConvertComplexPow.convert(piece, runtime);
          BoxedProcedure.addTrampolines(piece, runtime);
          new AbstractResult(false).convert(piece, symbols);
          new CharacterConversion().transform(piece);
          MathCalls.useIntrinsics(piece);
        });
    context.changed();
  }

  private static boolean isRare(Operation op) {
    return op instanceof DoConcurrentOp
        || WholeArrays.takes(op)
        || StackReclaiming.takes(op)
        || PolymorphicOps.takes(op)
        || IntegerPowers.takes(op)
        || ConvertComplexPow.takes(op)
        || op instanceof EmboxProcOp
        || AbstractResult.takes(op)
        || op instanceof CharConvertOp
        || MathCalls.callsIntrinsic(op);
  }
}
