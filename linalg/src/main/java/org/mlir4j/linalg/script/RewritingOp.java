package org.mlir4j.linalg.script;

import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.tiling.Tiling;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;

/** A step that rewrites the ops of its first operand, and consumes that handle. */
@Format("$target attr-dict `:` functional-type(operands, results)")
public abstract class RewritingOp extends ScriptOp {
  @Operand(HandleType.OpHandle.class)
  public abstract Value target();

  /** Gives each loop to the result at its position. */
  final void addLoops(Application run, List<Value> results, Tiling.Tiled tiled) {
    for (int i = 0; i < Math.min(results.size(), tiled.loops().size()); i++) {
      run.add(results.get(i), tiled.loops().get(i));
    }
    tiled.loops().forEach(loop -> run.interpreter().filled().put(loop, tiled.separated()));
  }
}
