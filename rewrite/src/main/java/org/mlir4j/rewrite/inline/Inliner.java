package org.mlir4j.rewrite.inline;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Replaces calls by the bodies of their callees, innermost first, and erases the private functions
 * that this leaves unused.
 */
@PassDef("inline")
public record Inliner(
    @Option(
            value = "The passes that simplify a function before and after inlining into it",
            byDefault = "canonicalize")
        String defaultPipeline,
    @Option("Pipelines for particular kinds of function, each written as op(passes)")
        List<String> opPipelines,
    @Option(value = "How often to inline into and simplify one group of functions", byDefault = "4")
        int maxIterations,
    @Option(
            value =
                "The largest callee to inline, as a percentage of its caller's ops; -1 for no limit",
            byDefault = "-1")
        long inliningThreshold)
    implements Pass {
  /** The pass with its default options. */
  public Inliner() {
    this("canonicalize", List.of(), 4, -1);
  }

  @Override
  public void run(Operation op, PassContext context) {
    if (!op.has(SymbolScope.class)) {
      throw op.error("inline must run on an op with a symbol table");
    }
    new InlinerRun(this, op, context).run();
  }

  /** The passes that simplify one kind of callable. */
  Pipeline pipelineFor(String opName) {
    return Pipeline.parse(
        opPipelines.stream()
            .filter(text -> text.startsWith(opName + "("))
            .findFirst()
            .orElse(defaultPipeline));
  }
}
