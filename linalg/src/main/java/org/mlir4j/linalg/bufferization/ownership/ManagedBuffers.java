package org.mlir4j.linalg.bufferization.ownership;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import org.mlir4j.dialects.arith.SelectOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.linalg.bufferization.Bufferization;
import org.mlir4j.linalg.bufferization.CloneOp;
import org.mlir4j.linalg.bufferization.DeallocTensorOp;
import org.mlir4j.linalg.bufferization.ToTensorOp;
import org.mlir4j.linalg.bufferization.oneshot.Bufferizable;
import org.mlir4j.rewrite.analysis.CallGraph;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.rewrite.plan.Planner;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * Replaces tensors by memrefs, and frees those memrefs after their last uses. What the program
 * allocates or frees by hand stays as it is, and so does a buffer that reaches such code.
 */
@PassDef(value = "bufferize-and-deallocate", on = "builtin.module")
public record ManagedBuffers(
    @Option(
            "The target collects garbage: leave a buffer alone if freeing it takes a comparison of addresses")
        boolean collected)
    implements Lowering {
  private static final String ONE_SHOT =
      "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops"
          + " function-boundary-type-conversion=identity-layout-map unknown-type-conversion=identity-layout-map}";

  /** Bufferizes a module for a target that needs every buffer freed. */
  public static void bufferize(Operation module) {
    bufferize(module, false);
  }

  /**
   * Bufferizes a module. A function borrows its arguments, and its caller owns a tensor result
   * unless that can only be an argument, a global or memory that is managed by hand.
   *
   * @param collected the target collects garbage, so no addresses are compared at run time, and the
   *     few buffers that would need that are not freed
   */
  public static void bufferize(Operation module, boolean collected) {
    if (module.findAll(Operation.class).stream().noneMatch(Bufferization::touchesTensors)) {
      return;
    }
    new Planner("bufferization", op -> !Bufferization.touchesTensors(op) || hasBufferForm(op))
        .dialects("linalg", "tensor", "arith", "scf", "cf", "affine")
        .avoid("llvm")
        .prefer("linalg-lower-composite-ops", "")
        .run(module);
    module.findAll(DeallocTensorOp.class).stream()
        .filter(free -> !(free.tensor().definingOp() instanceof ToTensorOp))
        .forEach(Operation::erase);
    Map<String, BitSet> tensorResults = new HashMap<>();
    module
        .findAll(FuncOp.class)
        .forEach(
            function -> tensorResults.put(pathOf(function), tensorsIn(function.type().results())));
    Attribute mark = UnitAttr.get(module.context());
    module.walk(op -> {
      if (op instanceof AllocOp || op instanceof CloneOp) {
        op.setAttribute(Custody.BY_HAND, mark);
      }
    });
    Pipeline.parse(ONE_SHOT).run(module);
    release(
        module, function -> tensorResults.getOrDefault(pathOf(function), new BitSet()), collected);
    module.walk(op -> {
      if (op.attribute(Custody.BY_HAND) != null) {
        op.setAttribute(Custody.BY_HAND, null);
      }
    });
    module.findAll(CloneOp.class).forEach(BufferizationToMemRef::lower);
  }

  private static void release(
      Operation module, Function<Operation, BitSet> tensorResults, boolean collected) {
    CallGraph graph = new CallGraph(module);
    Map<CallGraph.Node, Contract> contracts = new HashMap<>();
    Map<CallGraph.Node, Custody> custodies = new LinkedHashMap<>();
    for (List<CallGraph.Node> component : graph.components()) {
      List<CallGraph.Node> cycle =
          component.stream().filter(node -> node.op() instanceof FuncOp).toList();
      boolean recursive =
          component.size() > 1 || component.getFirst().callees().contains(component.getFirst());
      cycle.forEach(node ->
          contracts.put(
              node, Contract.assumed(((FuncOp) node.op()).type(), tensorResults.apply(node.op()))));
      for (boolean again = true; again; ) {
        again = false;
        for (CallGraph.Node node : cycle) {
          Custody custody =
              new Custody(
                  (FuncOp) node.op(),
                  tensorResults.apply(node.op()),
                  call -> contracts.get(graph.calleeOf(call)));
          Contract assumed = requireNonNull(contracts.get(node));
          Contract found = custody.contract(assumed.results().size());
          contracts.put(node, recursive ? new Contract(found.kept(), assumed.results()) : found);
          custodies.put(node, custody);
          again |= recursive && !found.kept().equals(assumed.kept());
        }
      }
    }
    custodies.forEach((node, custody) ->
        new Release((FuncOp) node.op(), custody, requireNonNull(contracts.get(node)), collected)
            .run());
  }

  private static String pathOf(Operation function) {
    StringJoiner path = new StringJoiner("::");
    for (Operation op = function; op != null; op = op.parentOp()) {
      path.add(String.valueOf(op.attribute("sym_name")));
    }
    return path.toString();
  }

  private static BitSet tensorsIn(List<Type> types) {
    BitSet positions = new BitSet();
    for (int i = 0; i < types.size(); i++) {
      positions.set(i, types.get(i) instanceof TensorType);
    }
    return positions;
  }

  private static boolean hasBufferForm(Operation op) {
    return op.has(Bufferizable.class)
        && (!op.has(Elementwise.class)
            || (op instanceof SelectOp select
                && !(select.condition().type() instanceof TensorType)));
  }

  @Override
  public boolean removes(Operation op) {
    return Bufferization.touchesTensors(op) && hasBufferForm(op);
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "arith", "affine", "linalg", "scf", "cf");
  }

  @Override
  public void run(Operation module, PassContext context) {
    bufferize(module, collected);
  }
}
