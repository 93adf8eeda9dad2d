package org.mlir4j.pdl.transform;

import java.util.List;
import java.util.function.Function;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.pdl.EntityKind;
import org.mlir4j.pdl.PatternOp;
import org.mlir4j.pdl.interp.Flow;
import org.mlir4j.pdl.interp.PdlInterp;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Turns a module's patterns into one matcher that they share, and a function for each rewrite. */
@PassDef(value = "convert-pdl-to-pdl-interp", on = "builtin.module")
public record ConvertPdlToPdlInterp() implements Pass {
  @Override
  public void run(Operation module, PassContext context) {
    lower((ModuleOp) module, _ -> "pdl_generated_rewriter");
  }

  /**
   * Does it to a verified module. Each rewrite gets the name chosen for its pattern, and a number
   * if that is taken.
   */
  public static void lower(ModuleOp module, Function<PatternOp, String> naming) {
    Nesting.runOnLargeStack(() -> {
      List<PatternOp> patterns =
          module.body().ops().stream()
              .filter(PatternOp.class::isInstance)
              .map(PatternOp.class::cast)
              .toList();
      Position root = new Position();
      Rule[] rules = new Rule[patterns.size()];
      Parallel.forEach(
          module.context(),
          rules.length,
          i ->
              rules[i] =
                  new Rule(
                      new Demands(patterns.get(i), root),
                      new RewriteWriter(patterns.get(i), naming.apply(patterns.get(i)))));
      writeMatcher(module, root, DecisionTree.of(List.of(rules)));
      patterns.forEach(Operation::erase);
    });
  }

  private static void writeMatcher(ModuleOp module, Position root, DecisionTree tree) {
    Builder builder = Builder.atEnd(module.body()).insertAtStart(module.body());
    List<Type> inputs = List.of(EntityKind.OPERATION.type(module.context()));
    Flow.FuncOp matcher =
        PdlInterp.func(
            builder, PdlInterp.MATCHER, FunctionType.get(module.context(), inputs, List.of()));
    matcher.body().addBlock().addArguments(inputs, module.location());
    ModuleOp rewriters = builder.insert(Builtin.module(module.location()));
    rewriters.setAttribute("sym_name", StringAttr.get(module.context(), PdlInterp.REWRITERS));
    new MatcherWriter(matcher, root, new SymbolTable(rewriters)).write(tree);
  }
}
