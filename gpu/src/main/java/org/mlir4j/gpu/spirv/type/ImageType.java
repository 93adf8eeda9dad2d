package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.ImageArrayed;
import org.mlir4j.gpu.spirv.attribute.ImageDepth;
import org.mlir4j.gpu.spirv.attribute.ImageDim;
import org.mlir4j.gpu.spirv.attribute.ImageFormat;
import org.mlir4j.gpu.spirv.attribute.ImageSamplerUse;
import org.mlir4j.gpu.spirv.attribute.ImageSampling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A handle to texels. */
@TypeDef("spirv.image")
public abstract class ImageType extends SpirvType {
  @Property
  public abstract Type elementType();

  @Property
  public abstract ImageDim dim();

  @Property
  public abstract ImageDepth depth();

  @Property
  public abstract ImageArrayed arrayed();

  @Property
  public abstract ImageSampling sampling();

  @Property
  public abstract ImageSamplerUse samplerUse();

  @Property
  public abstract ImageFormat format();

  @Override
  public List<Type> parts() {
    return List.of(elementType());
  }

  @Parse
  static ImageType parse(Parser in) {
    in.expect('<');
    ImageType type =
        Spirv.imageType(
            in.context(),
            in.type(),
            Enumerants.parseNext(in, ImageDim.class),
            Enumerants.parseNext(in, ImageDepth.class),
            Enumerants.parseNext(in, ImageArrayed.class),
            Enumerants.parseNext(in, ImageSampling.class),
            Enumerants.parseNext(in, ImageSamplerUse.class),
            Enumerants.parseNext(in, ImageFormat.class));
    in.expect('>');
    return type;
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').print(elementType());
    for (Enum<?> each :
        List.<Enum<?>>of(dim(), depth(), arrayed(), sampling(), samplerUse(), format())) {
      out.print(", ").print(each.toString());
    }
    out.print('>');
  }
}
