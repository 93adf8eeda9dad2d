package org.mlir4j.fortran.codegen;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.scf.transform.ScfConversions;
import org.mlir4j.fortran.AddrOfOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.conversion.ArithPatterns;
import org.mlir4j.llvm.conversion.CfPatterns;
import org.mlir4j.llvm.conversion.ComplexPatterns;
import org.mlir4j.llvm.conversion.FuncPatterns;
import org.mlir4j.llvm.conversion.IndexPatterns;
import org.mlir4j.llvm.conversion.LowersToLlvm;
import org.mlir4j.llvm.conversion.MathPatterns;
import org.mlir4j.llvm.conversion.ToLlvm;
import org.mlir4j.llvm.conversion.UbPatterns;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Lowers FIR whose control flow, shapes and calling convention have been spelled out to the llvm
 * dialect, with the core dialects around it.
 */
@PassDef(value = "fir-to-llvm-ir", on = "builtin.module")
public record FirToLlvm(
    @Option("The triple, in place of the module's") String target,
    @Option("The data layout, in place of the module's") String datalayout,
    @Option("The processor, in place of the module's") String targetCpu,
    @Option("The processor to tune for, in place of the module's") String tuneCpu,
    @Option("The features of the processor, in place of the module's") String targetFeatures,
    @Option("No effect: accesses keep the type tags that they have") boolean applyTbaa,
    @Option("No effect: descriptions of types are found under either name")
        boolean typeDescriptorsRenamedForAssembly)
    implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    TargetMachine.set(module, Llvm.DATA_LAYOUT, datalayout);
    TargetMachine.settle(module, target, targetCpu, tuneCpu, targetFeatures);
    lower(module, context, null);
  }

  static void lower(Operation module, PassContext context, @Nullable Tidying tidying) {
    requireDeclarations(module);
    expandOthers(module, context);
    Descriptions descriptions = new Descriptions(module);
    ToLlvm.run(
        module,
        context,
        Long.SIZE,
        lowering -> {
          Patterns patterns = new Patterns(lowering, new Layouts(lowering.types()), tidying);
          ValuePatterns.add(patterns);
          MemoryPatterns.add(patterns);
          BoxPatterns.add(patterns, descriptions);
          ControlPatterns.add(patterns);
          GlobalPatterns.add(patterns);
          List.of(
                  new FuncPatterns(module),
                  new ArithPatterns(module),
                  new CfPatterns(module),
                  new MathPatterns(module),
                  new ComplexPatterns(module),
                  new IndexPatterns(module),
                  new UbPatterns(module))
              .forEach(dialect -> dialect.addPatterns(lowering));
          ScfConversions.addTo(lowering.conversion());
          lowering.conversion().target().illegalDialects("fir", "fircg");
        });
    GlobalPatterns.addComdats(module);
  }

  /** FIR may name a symbol that is not there, and the llvm dialect may not. */
  private static void requireDeclarations(Operation module) {
    SymbolTables tables = new SymbolTables();
    for (Operation op = module; op != null; op = Walk.next(op, module)) {
      SymbolRefAttr name =
          op instanceof CallOp call
              ? call.callee()
              : op instanceof AddrOfOp address ? address.symbol() : null;
      if (name != null && tables.resolve(op, name) == null) {
        throw op.error("%s is not declared", name);
      }
    }
  }

  /**
   * The complex and math ops that LLVM has nothing for become simpler ones, and calls of the C
   * library.
   */
  private static void expandOthers(Operation module, PassContext context) {
    LowersToLlvm complex = new ComplexPatterns(module);
    LowersToLlvm math = new MathPatterns(module);
    List<Operation> calls = new ArrayList<>();
    Predicate<Operation> isLeft =
        op ->
            op.definition().dialectName().equals("complex")
                ? !complex.lowers(op)
                : op.definition().dialectName().equals("math") && !math.lowers(op);
    Edits.where(
        module,
        context,
        isLeft,
        piece -> piece.findAll(Operation.class).stream().filter(isLeft).forEach(calls::add));
    if (calls.stream().anyMatch(op -> op.opName().startsWith("complex."))) {
      context.run(Pipeline.parse("convert-complex-to-standard"), module);
    }
    if (!calls.isEmpty()) {
      MathCalls.replace(module, calls);
    }
    context.changed();
  }
}
