package org.mlir4j.linalg.script;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.GenericOp;
import org.mlir4j.linalg.transform.Interchange;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Reorders the loops of each {@code linalg.generic}. */
@Op("transform.structured.interchange")
@Format(
    "$target (`iterator_interchange` `=` $iterator_interchange^)? attr-dict `:` functional-type(operands, results)")
public abstract class InterchangeOp extends RewritingOp implements Applicable {
  @Property(value = SizeLists.Integers.class, name = "iterator_interchange")
  public abstract long @Nullable [] iteratorInterchange();

  @Result(HandleType.OpHandle.class)
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    long[] order = orEmpty(iteratorInterchange());
    run.forEach(
        target(),
        GenericOp.class,
        op -> {
          if (order.length > 0) {
            if (order.length != op.loopCount()) {
              throw run.failure(
                  op, "it orders %s loop(s), but a target has %s", order.length, op.loopCount());
            }
            Interchange.interchange(run.rewriter(), op, order);
          }
          run.add(transformed(), op);
        });
  }

  @Override
  protected void verifySelf() {
    requirePermutation("iterator_interchange", orEmpty(iteratorInterchange()));
  }
}
