package org.mlir4j.fortran.codegen;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.fortran.CharConvertOp;
import org.mlir4j.fortran.EmboxProcOp;
import org.mlir4j.fortran.FirOp;
import org.mlir4j.fortran.acc.host.LowerOpenAcc;
import org.mlir4j.fortran.transform.AbstractResult;
import org.mlir4j.fortran.transform.BoxedProcedure;
import org.mlir4j.fortran.transform.CfgConversion;
import org.mlir4j.fortran.transform.CharacterConversion;
import org.mlir4j.fortran.transform.CodeGenRewrite;
import org.mlir4j.fortran.transform.ConvertComplexPow;
import org.mlir4j.fortran.transform.DescriptorHoisting;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.fortran.transform.Expansion;
import org.mlir4j.fortran.transform.Names;
import org.mlir4j.fortran.transform.PolymorphicOps;
import org.mlir4j.fortran.transform.RuntimeCalls;
import org.mlir4j.fortran.type.FirType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.RegionSimplification;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Lowers all of FIR, as flang writes it, to the llvm dialect. It runs the other passes over FIR in
 * the order that they need.
 */
@PassDef(value = "lower-fir", on = "builtin.module")
public record LowerFir() implements Lowering {
  private static final Set<String> NOTES =
      Set.of(
          "in_type",
          "uniq_name",
          "bindc_name",
          "pinned",
          "procedure_attrs",
          "fortran_attrs",
          "adapt.valuebyref");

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
    if (!(module.attribute(Llvm.DATA_LAYOUT) instanceof StringAttr layout)
        || layout.value().isEmpty()) {
      module.setAttribute(Dlti.DATA_LAYOUT, null);
      TargetMachine.set(module, Llvm.DATA_LAYOUT, TargetMachine.LAYOUT);
    }
    if (module.attribute(Llvm.TARGET_TRIPLE) == null) {
      TargetMachine.set(module, Llvm.TARGET_TRIPLE, TargetMachine.TRIPLE);
    }
    new LowerOpenAcc().run(module, context);
    expandRareOps(module, context);
    Map<StringAttr, StringAttr> renamed = Names.renameForLinking(module);
    SystemV convention = new SystemV(Layouts.of(module.context()), true, true, true);
    // All steps are done on one function before the next, while it is in the processor's cache.
    context.forEachPiece(
        module,
        piece -> {
          Rewriter rewriter = new Rewriter(piece.context());
          Edits.inOrder(
              piece,
              op -> op.regionCount() > 0,
              (op, _) ->
                  op.allRegions()
                      .forEach(region -> RegionSimplification.eraseUnreachable(rewriter, region)));
          DescriptorHoisting.run(piece);
          new CfgConversion(false, true).convert(piece);
          piece
              .findAll(ExecuteRegionOp.class)
              .forEach(scope -> scope.inline(Edits.at(scope, rewriter)));
          new CodeGenRewrite(false).rewrite(piece);
          TargetRewrite.convert(piece, module, convention);
          Names.renameUses(piece, renamed);
        });
    Tidying tidying = new Tidying();
    FirToLlvm.lower(module, context, tidying);
    forget(module);
    context.forEachPiece(module, piece -> finish(piece, tidying));
  }

  /** These steps look at other symbols or add some, so they take one function after the other. */
  private static void expandRareOps(Operation module, PassContext context) {
    RuntimeCalls runtime = new RuntimeCalls(module);
    Expansion expansion = new Expansion(module, runtime);
    SymbolTables symbols = new SymbolTables();
    Edits.where(
        module,
        context,
        op ->
            Expansion.takes(op)
                || PolymorphicOps.takes(op)
                || AbstractResult.takes(op)
                || IntegerPowers.takes(op)
                || ConvertComplexPow.takes(op)
                || op instanceof EmboxProcOp
                || op instanceof CharConvertOp
                || MathCalls.callsIntrinsic(op),
        piece -> {
          expansion.convert(piece);
          PolymorphicOps.convert(piece, runtime);
          IntegerPowers.expand(piece);
          ConvertComplexPow.convert(piece, runtime);
          BoxedProcedure.addTrampolines(piece, runtime);
          new AbstractResult(false).convert(piece, symbols);
          CharacterConversion.convert(piece);
          MathCalls.useIntrinsics(piece);
        });
    context.changed();
  }

  private static void finish(Operation root, Tidying tidying) {
    DescriptorForwarding.run(root, tidying.rooms());
    List<Operation> ops = root.findAll(Operation.class);
    for (int i = ops.size() - 1; i >= 0; i--) {
      Operation op = ops.get(i);
      if (op.resultCount() == 1 && Effects.isDead(op)) {
        op.erase();
      } else if (op instanceof UnrealizedConversionCastOp cast) {
        realize(cast);
      } else {
        forget(op);
      }
    }
  }

  /** Drops the attributes that only speak of the Fortran source. */
  private static void forget(Operation op) {
    if (op.hasDiscardableAttributes()) {
      op.setDiscardableAttributes(withoutNotes(op.discardableAttributes()));
    }
    if (op instanceof LLVMFuncOp function) {
      function.setArgumentAttributes(
          function.argumentAttributes().stream().map(LowerFir::withoutNotes).toList());
      function.setResultAttributes(
          function.resultAttributes().stream().map(LowerFir::withoutNotes).toList());
    }
  }

  private static DictionaryAttr withoutNotes(DictionaryAttr attributes) {
    return DictionaryAttr.get(
        attributes.context(),
        attributes.entries().stream()
            .filter(entry ->
                !entry.name().value().startsWith("fir.") && !NOTES.contains(entry.name().value()))
            .toList());
  }

  /** A parallel loop keeps its indices, so they are converted where they meet llvm ops. */
  private static void realize(UnrealizedConversionCastOp cast) {
    if (cast.operandCount() == 1
        && cast.resultCount() == 1
        && cast.operandAt(0).type().isIntegerOrIndex()
        && cast.resultAt(0).type().isIntegerOrIndex()
        && cast.operandAt(0).type() instanceof IndexType
            != cast.resultAt(0).type() instanceof IndexType) {
      Rewriter rewriter = Edits.at(cast, new Rewriter(cast.context()));
      rewriter.replace(cast, Arith.indexCast(rewriter, cast.resultAt(0).type(), cast.operandAt(0)));
    }
  }
}
