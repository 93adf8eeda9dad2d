package org.mlir4j.linalg;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The index of one loop of the structured op around it. */
@Op("linalg.index")
@Format("$dim attr-dict `:` type($result)")
public abstract class IndexOp extends Operation implements Pure {
  @Property
  public abstract long dim();

  @Result(Is.Index.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    if (!(parentOp() instanceof StructuredOp parent)) {
      throw error("it must stand directly in the body of a structured op");
    }
    if (dim() < 0 || dim() >= parent.loopCount()) {
      throw error(
          "there is no loop %s among the %s of '%s'", dim(), parent.loopCount(), parent.opName());
    }
  }

  /** index d → 0, if loop d runs once */
  @Fold
  @Nullable FoldResult onlyIteration() {
    return parentOp() instanceof StructuredOp parent
            && dim() < parent.loopCount()
            && parent.staticLoopRanges()[(int) dim()] == 1
        ? MixedValues.index(context(), 0)
        : null;
  }
}
