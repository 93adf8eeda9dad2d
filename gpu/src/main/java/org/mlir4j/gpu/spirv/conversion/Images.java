package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.ImageArrayed;
import org.mlir4j.gpu.spirv.attribute.ImageDepth;
import org.mlir4j.gpu.spirv.attribute.ImageDim;
import org.mlir4j.gpu.spirv.attribute.ImageFormat;
import org.mlir4j.gpu.spirv.attribute.ImageSamplerUse;
import org.mlir4j.gpu.spirv.attribute.ImageSampling;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.ImageType;
import org.mlir4j.gpu.spirv.type.SampledImageType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;

/** A memref in the Image storage class is a sampled image of one channel. */
final class Images {
  private Images() {}

  static boolean isImage(Value memref) {
    return StorageClass.of(((BaseMemRefType) memref.type()).memorySpace()) == StorageClass.IMAGE;
  }

  static @Nullable Type pointerFor(MemRefType memref) {
    Type element = memref.elementType();
    if (memref.rank() < 1
        || memref.rank() > 3
        || !SpirvType.isScalar(element)
        || SpirvType.isBfloat(element)
        || (element.bitWidth() != 16 && element.bitWidth() != 32)) {
      return null;
    }
    ImageFormat format =
        ImageFormat.valueOf(
            "R"
                + element.bitWidth()
                + (element instanceof IntegerType integer
                    ? (integer.isUnsigned() ? "UI" : "I")
                    : "F"));
    Context context = memref.context();
    ImageType image =
        Spirv.imageType(
            context,
            element,
            ImageDim.valueOf("DIM" + memref.rank() + "D"),
            ImageDepth.DEPTH_UNKNOWN,
            ImageArrayed.NON_ARRAYED,
            ImageSampling.SINGLE_SAMPLED,
            ImageSamplerUse.NEED_SAMPLER,
            format);
    return SpirvPointerType.get(
        Spirv.sampledImageType(context, image), StorageClass.UNIFORM_CONSTANT);
  }

  /** The fastest dimension in memory is the image's x. */
  static Value load(SpirvBuilder b, Value memref, List<Value> indices) {
    MemRefType type = (MemRefType) memref.type();
    AffineMap layout = type.layoutMap();
    if (!layout.isPermutation()) {
      throw new Unsupported("the layout of an image must be a permutation");
    }
    Value sampled = b.load(b.in(memref));
    Value image = b.op("Image", ((SampledImageType) sampled.type()).parts().getFirst(), sampled);
    List<Value> place =
        IntStream.range(0, type.rank())
            .mapToObj(i -> b.in(indices.get(layout.dimPosition(i))))
            .toList()
            .reversed();
    Value coordinates =
        type.rank() == 1
            ? place.getFirst()
            : b.construct(VectorType.get(b.types().indexType(), type.rank()), place);
    return b.member(
        b.value(
            b.start("ImageFetch")
                .addOperand(image)
                .addOperand(coordinates)
                .addOperands(List.of())
                .addResult(VectorType.get(type.elementType(), 4))),
        0);
  }
}
