package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.attribute.ImageDim;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** An image with a sampler. */
@TypeDef("spirv.sampled_image")
@Format("`<` qualified($imageType) `>`")
public abstract class SampledImageType extends SpirvType {
  @Property
  public abstract ImageType imageType();

  @Override
  public List<Type> parts() {
    return List.of(imageType());
  }

  @Override
  public void verifySelf() {
    if (imageType().dim() == ImageDim.SUBPASS_DATA || imageType().dim() == ImageDim.BUFFER) {
      throw MlirException.of("a %s image cannot be sampled", imageType().dim());
    }
  }
}
