package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.linalg.PackOp;
import org.mlir4j.linalg.transform.RelayoutLowering;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Spells out each {@code linalg.pack} as a pad, an expansion and a transpose. */
@Op("transform.structured.lower_pack")
public abstract class LowerPackOp extends RewritingOp implements Applicable {
  @Property(value = As.Bool.class, byDefault = "true")
  public abstract boolean lowerPadLikeWithInsertSlice();

  @Result(value = HandleType.OpHandle.class, name = "pad_op", label = "pad_op")
  public abstract Value padOp();

  @Result(value = HandleType.OpHandle.class, name = "expand_shape_op", label = "expand_shape_op")
  public abstract Value expandShapeOp();

  @Result(value = HandleType.OpHandle.class, name = "transpose_op", label = "transpose_op")
  public abstract Value transposeOp();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        PackOp.class,
        op -> {
          if (lowerPadLikeWithInsertSlice() && RelayoutLowering.isOneTile(op)) {
            run.add(padOp(), RelayoutLowering.lowerOneTile(run.rewriter(), op));
            return;
          }
          boolean expands = op.innerDimsPos().length > 0;
          RelayoutLowering.LoweredPack lowered = RelayoutLowering.lowerPack(run.rewriter(), op);
          run.add(padOp(), lowered.pad());
          if (expands) {
            run.add(expandShapeOp(), lowered.expanded().definingOp());
          }
          run.add(transposeOp(), lowered.transpose());
        });
  }

  @Override
  protected void verifySelf() {
    requireHandleTo(target(), "linalg.pack");
    requireHandleTo(padOp(), "tensor.pad");
    requireHandleTo(expandShapeOp(), "tensor.expand_shape");
    requireHandleTo(transposeOp(), "linalg.transpose");
  }
}
