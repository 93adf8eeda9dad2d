package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.WindowDecomposition;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Replaces each convolution or pooling that has a window of size 1 with one of lower rank. */
@Op("transform.structured.decompose")
public abstract class DecomposeOp extends RewritingOp implements Applicable {
  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        StructuredOp.class,
        op ->
            run.add(
                transformed(),
                run.attempt(() -> WindowDecomposition.decompose(run.rewriter(), op))));
  }
}
