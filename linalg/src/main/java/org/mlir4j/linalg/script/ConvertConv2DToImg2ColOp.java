package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** Replaces each convolution with a matrix product of its gathered windows. */
@Op("transform.structured.convert_conv2d_to_img2col")
public abstract class ConvertConv2DToImg2ColOp extends RewritingOp {
  @Result(value = HandleType.OpHandle.class, name = "img2col_tensor", label = "img2col_tensor")
  public abstract Value img2colTensor();

  @Result(value = HandleType.OpHandle.class, label = "transformed")
  public abstract Value transformed();
}
