package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.ImageToColumns;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Replaces each convolution with a matrix product of its gathered windows. */
@Op("transform.structured.convert_conv2d_to_img2col")
public abstract class ConvertConv2DToImg2ColOp extends RewritingOp implements Applicable {
  @Result(value = HandleType.OpHandle.class, name = "img2col_tensor", label = "img2col_tensor")
  public abstract Value img2colTensor();

  @Result(value = HandleType.OpHandle.class, label = "transformed")
  public abstract Value transformed();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        StructuredOp.class,
        op -> {
          ImageToColumns.Converted converted =
              run.attempt(() -> ImageToColumns.convert(run.rewriter(), op));
          run.add(img2colTensor(), converted.windows());
          run.add(transformed(), converted.result());
        });
  }
}
