package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.linalg.UnPackOp;
import org.mlir4j.linalg.transform.RelayoutLowering;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Spells out each {@code linalg.unpack} as a transpose, a collapse and a slice. */
@Op("transform.structured.lower_unpack")
public abstract class LowerUnPackOp extends RewritingOp implements Applicable {
  @Property(value = As.Bool.class, byDefault = "true")
  public abstract boolean lowerUnpadLikeWithExtractSlice();

  @Result(value = HandleType.OpHandle.class, name = "empty_op", label = "empty_op")
  public abstract Value emptyOp();

  @Result(value = HandleType.OpHandle.class, name = "transpose_op", label = "transpose_op")
  public abstract Value transposeOp();

  @Result(
      value = HandleType.OpHandle.class,
      name = "collapse_shape_op",
      label = "collapse_shape_op")
  public abstract Value collapseShapeOp();

  @Result(value = HandleType.OpHandle.class, name = "extract_slice_op", label = "extract_slice_op")
  public abstract Value extractSliceOp();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        UnPackOp.class,
        op -> {
          if (lowerUnpadLikeWithExtractSlice() && RelayoutLowering.isOneTile(op)) {
            run.add(
                extractSliceOp(), RelayoutLowering.lowerOneTile(run.rewriter(), op).definingOp());
            return;
          }
          boolean collapses = op.innerDimsPos().length > 0;
          RelayoutLowering.LoweredUnpack lowered = RelayoutLowering.lowerUnpack(run.rewriter(), op);
          run.add(emptyOp(), lowered.empty().definingOp());
          run.add(transposeOp(), lowered.transpose());
          if (collapses) {
            run.add(collapseShapeOp(), lowered.collapsed().definingOp());
          }
          run.add(extractSliceOp(), lowered.slice().definingOp());
        });
  }

  @Override
  protected void verifySelf() {
    requireHandleTo(target(), "linalg.unpack");
    requireHandleTo(emptyOp(), "tensor.empty");
    requireHandleTo(transposeOp(), "linalg.transpose");
    requireHandleTo(collapseShapeOp(), "tensor.collapse_shape");
    requireHandleTo(extractSliceOp(), "tensor.extract_slice");
  }
}
