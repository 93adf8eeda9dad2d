package org.mlir4j.linalg.script;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.tiling.Container;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Computes inside one op, usually a loop, the parts of each producer that are used there. */
@Op("transform.structured.fuse_into_containing_op")
@Format("$producer_op `into` $containing_op attr-dict `:` functional-type(operands, results)")
public abstract class FuseIntoContainingOp extends ScriptOp implements Applicable {
  @Operand(value = HandleType.OpHandle.class, name = "producer_op")
  public abstract Value producerOp();

  @Operand(value = HandleType.OpHandle.class, name = "containing_op")
  public abstract Value containingOp();

  @Result(value = HandleType.OpHandle.class, name = "fused_op", label = "fused_op")
  public abstract Value fusedOp();

  @Result(
      value = HandleType.OpHandle.class,
      name = "new_containing_op",
      label = "new_containing_op")
  public abstract Value newContainingOp();

  @Override
  public boolean allowsRepeatedTargets() {
    return true;
  }

  @Override
  public void apply(Application run) {
    Operation original = run.onlyOp(containingOp());
    Map<Operation, Set<Integer>> filled = run.interpreter().filled();
    Container container =
        new Container(run.rewriter(), original, filled.getOrDefault(original, Set.of()));
    Set<Operation> waiting = new LinkedHashSet<>(run.ops(producerOp()));
    while (!waiting.isEmpty()) {
      Operation producer =
          waiting.stream()
              .filter(each -> container.usesOf(each) > 0)
              .findFirst()
              .orElseThrow(() ->
                  run.failure(
                      waiting.iterator().next(),
                      "a producer has no use inside the op that it is to be fused into"));
      run.add(fusedOp(), run.attempt(() -> container.fuse(producer)));
      if (container.usesOf(producer) == 0) {
        waiting.remove(producer);
      }
    }
    filled.put(container.op(), filled.getOrDefault(original, Set.of()));
    run.add(newContainingOp(), container.op());
  }
}
