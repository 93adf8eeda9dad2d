package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.LoopNests;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Replaces each structured op on memrefs with {@code scf.for} loops, and gives those. */
@Op("transform.structured.convert_to_loops")
public abstract class ConvertToLoopsOp extends RewritingOp implements Applicable {
  @Result(HandleType.OpHandle.class)
  public abstract Value result();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        StructuredOp.class,
        op -> {
          if (!op.hasBufferSemantics()) {
            throw run.failure(op, "only an op on memrefs can become loops");
          }
          for (Value index : LoopNests.lower(run.rewriter(), op, LoopNests.Kind.SEQUENTIAL)) {
            run.add(result(), index.parentBlock().parentOp());
          }
        });
  }
}
