package org.mlir4j.gpu.spirv.op;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.ImageArrayed;
import org.mlir4j.gpu.spirv.attribute.ImageDim;
import org.mlir4j.gpu.spirv.attribute.ImageOperands;
import org.mlir4j.gpu.spirv.attribute.ImageSamplerUse;
import org.mlir4j.gpu.spirv.attribute.ImageSampling;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.ImageType;
import org.mlir4j.gpu.spirv.type.SampledImageType;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Instructions on images. */
public final class Images {
  private Images() {}

  /** {@code ["Lod|Offset"]}, or nothing. */
  static final class Operands implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (in.accept('[')) {
        arguments
            .state()
            .setProperty(
                "image_operands",
                Enumerants.flags(ImageOperands.class, in.stringAttribute().value()));
        in.expect(']');
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Set<ImageOperands> given = ((Access) arguments.op()).imageOperands();
      if (given != null) {
        out.print("[\"" + Enumerants.spell(given) + "\"]");
      }
    }
  }

  private static final String HEAD = "$image `,` $coordinate ";
  private static final String MIDDLE =
      " custom<Operands>($image_operands) (`,` $arguments^)? attr-dict `:` type($image) `,` type($coordinate) ";
  private static final String TAIL = " (`,` type($arguments)^)? `->` type($result)";

  /** Reads or writes texels. */
  @Format(value = HEAD + MIDDLE + TAIL, custom = Operands.class)
  public abstract static class Access extends SpirvOp {
    /** The image, with or without a sampler. */
    public abstract Value image();

    /** Where in the image. */
    public abstract Value coordinate();

    /** What the further arguments mean. */
    public abstract @Nullable Set<ImageOperands> imageOperands();

    /** The further arguments. */
    public abstract OperandRange arguments();

    final ImageType imageType() {
      return image().type() instanceof SampledImageType sampled
          ? sampled.imageType()
          : (ImageType) image().type();
    }

    /** Why the image does not suit the instruction, if it does not. */
    abstract @Nullable String objection(ImageType image);

    @Override
    protected void verifySelf() {
      ImageType image = imageType();
      String objection = objection(image);
      if (objection != null) {
        throw error("its image must be %s, and %s is not", objection, image);
      }
      if (!(image.elementType() instanceof NoneType)) {
        requireType(
            "each component of the texel",
            (resultCount() > 0 ? resultAt(0) : operandAt(2)).type().elementOrSelf(),
            image.elementType());
      }
      new ImageArguments(this).verify();
    }
  }

  /** Reads through a sampler. */
  public abstract static class Sample extends Access {
    @Override
    @Operand(Takes.Sampled.class)
    public abstract Value image();

    @Override
    @Nullable String objection(ImageType image) {
      return image.dim() == ImageDim.BUFFER || image.sampling() != ImageSampling.SINGLE_SAMPLED
          ? "SingleSampled and no Buffer"
          : null;
    }
  }

  /** Works without a sampler. */
  public abstract static class Storage extends Access {
    @Override
    @Operand(Takes.Image.class)
    public abstract Value image();

    @Override
    @Nullable String objection(ImageType image) {
      return image.samplerUse() == ImageSamplerUse.NEED_SAMPLER
          ? "SamplerUnknown or NoSampler"
          : null;
    }
  }

  /** Samples at the level that the derivatives give. */
  @Op("spirv.ImageSampleImplicitLod")
  @Opcode(87)
  @Needs("Shader")
  public abstract static class ImageSampleImplicitLodOp extends Sample {
    @Override
    @Operand(Takes.Reals.class)
    public abstract Value coordinate();

    @Override
    @Property(name = "image_operands")
    public abstract @Nullable Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Numerics4.class)
    public abstract Value result();
  }

  /** Samples at a given level. */
  @Op("spirv.ImageSampleExplicitLod")
  @Opcode(88)
  public abstract static class ImageSampleExplicitLodOp extends Sample {
    @Override
    @Operand(Takes.Numerics.class)
    public abstract Value coordinate();

    @Override
    @Property(name = "image_operands")
    public abstract Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Numerics4.class)
    public abstract Value result();
  }

  /** Compares the depth at a projected point. */
  @Format(value = HEAD + "`,` $dref" + MIDDLE + "`,` type($dref)" + TAIL, custom = Operands.class)
  @Op("spirv.ImageSampleProjDrefImplicitLod")
  @Opcode(93)
  @Needs("Shader")
  public abstract static class ImageSampleProjDrefImplicitLodOp extends Sample {
    @Override
    @Operand(Takes.Numerics.class)
    public abstract Value coordinate();

    @Operand(Takes.F32.class)
    public abstract Value dref();

    @Override
    @Property(name = "image_operands")
    public abstract @Nullable Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Numeric.class)
    public abstract Value result();
  }

  /** Reads one texel of a sampled image. */
  @Op("spirv.ImageFetch")
  @Opcode(95)
  public abstract static class ImageFetchOp extends Storage {
    @Override
    @Operand(Takes.Ints.class)
    public abstract Value coordinate();

    @Override
    @Property(name = "image_operands")
    public abstract @Nullable Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Numerics4.class)
    public abstract Value result();

    @Override
    @Nullable String objection(ImageType image) {
      return image.dim() == ImageDim.CUBE || image.samplerUse() != ImageSamplerUse.NEED_SAMPLER
          ? "NeedSampler and no Cube"
          : null;
    }
  }

  /** Compares the depths of four texels. */
  @Format(value = HEAD + "`,` $dref" + MIDDLE + "`,` type($dref)" + TAIL, custom = Operands.class)
  @Op("spirv.ImageDrefGather")
  @Opcode(97)
  @Needs("Shader")
  public abstract static class ImageDrefGatherOp extends Sample implements Pure {
    @Override
    @Operand(Takes.Reals.class)
    public abstract Value coordinate();

    @Operand(Takes.F32.class)
    public abstract Value dref();

    @Override
    @Property(name = "image_operands")
    public abstract @Nullable Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Numerics4.class)
    public abstract Value result();

    @Override
    @Nullable String objection(ImageType image) {
      return EnumSet.of(ImageDim.DIM2D, ImageDim.CUBE, ImageDim.RECT).contains(image.dim())
          ? super.objection(image)
          : "Dim2D, Cube or Rect";
    }
  }

  /** Reads one texel. */
  @Op("spirv.ImageRead")
  @Opcode(98)
  public abstract static class ImageReadOp extends Storage {
    @Override
    @Operand(Takes.Numerics.class)
    public abstract Value coordinate();

    @Override
    @Property(name = "image_operands")
    public abstract @Nullable Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Result(Takes.Numerics.class)
    public abstract Value result();
  }

  /** Writes one texel. */
  @Format(
      value = HEAD + "`,` $texel" + MIDDLE + "`,` type($texel) (`,` type($arguments)^)?",
      custom = Operands.class)
  @Op("spirv.ImageWrite")
  @Opcode(99)
  public abstract static class ImageWriteOp extends Storage {
    @Override
    @Operand(Takes.Numerics.class)
    public abstract Value coordinate();

    @Operand(Takes.Numerics.class)
    public abstract Value texel();

    @Override
    @Property(name = "image_operands")
    public abstract @Nullable Set<ImageOperands> imageOperands();

    @Override
    @Operand(Takes.Valid.class)
    public abstract OperandRange arguments();

    @Override
    @Nullable String objection(ImageType image) {
      return image.dim() == ImageDim.SUBPASS_DATA ? "no SubpassData" : super.objection(image);
    }
  }

  /** An image without its sampler. */
  @Format("$sampled attr-dict `:` type($sampled)")
  @Op("spirv.Image")
  @Opcode(100)
  public abstract static class ImageOp extends SpirvOp implements Pure {
    @Operand(Takes.Sampled.class)
    public abstract Value sampled();

    @Result(Takes.Image.class)
    @TypeOf(value = "sampled", by = Images.Unsampled.class)
    public abstract Value result();
  }

  static final class Unsampled implements TypeFunction {
    @Override
    public Type apply(Type source) {
      if (source instanceof SampledImageType sampled) {
        return sampled.imageType();
      }
      throw MlirException.of("expected a !spirv.sampled_image, not %s", source);
    }
  }

  /** The sizes of an image that has one level. */
  @Format("$image attr-dict `:` type($image) `->` type($result)")
  @Op("spirv.ImageQuerySize")
  @Opcode(104)
  @Needs("ImageQuery|Kernel")
  public abstract static class ImageQuerySizeOp extends SpirvOp implements Pure {
    @Operand(Takes.Image.class)
    public abstract Value image();

    @Result(Takes.Ints.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      ImageType image = (ImageType) image().type();
      int sizes =
          (image.arrayed() == ImageArrayed.ARRAYED ? 1 : 0)
              + switch (image.dim()) {
                case DIM1D, BUFFER -> 1;
                case DIM2D, CUBE, RECT -> 2;
                case DIM3D -> 3;
                case SUBPASS_DATA -> throw error("SubpassData has no size");
              };
      if (ImageArguments.hasLevels(image.dim())
          && image.sampling() != ImageSampling.MULTI_SAMPLED
          && image.samplerUse() == ImageSamplerUse.NEED_SAMPLER) {
        throw error("%s has a size for each level", image);
      }
      if (lanes(result().type()) != sizes) {
        throw error("%s has %s size(s), not %s", image, sizes, lanes(result().type()));
      }
    }
  }
}
