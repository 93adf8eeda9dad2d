package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.GeneralizeNamedOps;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Spells out each structured op as a {@code linalg.generic}. */
@Op("transform.structured.generalize")
public abstract class GeneralizeOp extends RewritingOp implements Applicable {
  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        StructuredOp.class,
        op -> run.add(transformed(), GeneralizeNamedOps.generalize(run.rewriter(), op)));
  }
}
