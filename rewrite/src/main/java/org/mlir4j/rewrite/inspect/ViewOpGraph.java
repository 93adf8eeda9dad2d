package org.mlir4j.rewrite.inspect;

import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Shows the IR as a graph for Graphviz: a node for each op, and a frame around each op that has
 * regions.
 */
@PassDef("view-op-graph")
public record ViewOpGraph(
    @Option(value = "The most characters of a type or an attribute", byDefault = "20")
        int maxLabelLen,
    @Option(value = "Show attributes", byDefault = "true") boolean printAttrs,
    @Option("Draw the order of ops, and branches, in dashes") boolean printControlFlowEdges,
    @Option(value = "Draw an edge from each value to each use", byDefault = "true")
        boolean printDataFlowEdges,
    @Option(value = "Show the types of values", byDefault = "true") boolean printResultTypes)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    PassOutput.show(root, Nesting.callOnLargeStack(() -> new Dot(this, root).write()));
    context.preserveAll();
  }
}
