import org.mlir4j.ir.type.VectorType;
/** A memref in the Image storage class is a sampled image of one channel. */
final class Images {
  private Images() {}
  static boolean isImage(Value memref) { return StorageClass.of(((BaseMemRefType) memref.type()).memorySpace()) == StorageClass.Image; }
  static @Nullable Type pointerFor(MemRefType memref) {
    Type element = memref.elementType();
    if (memref.rank() < 1 || memref.rank() > 3 || !SpirvType.isScalar(element) || SpirvType.isBfloat(element) || (element.bitWidth() != 16 && element.bitWidth() != 32)) { return null; }
    ImageFormat format = ImageFormat.valueOf("R" + element.bitWidth() + (element instanceof IntegerType integer ? (integer.isUnsigned() ? "ui" : "i") : "f"));
    Context context = memref.context();
    Type image = Spirv.imageType(context, element, ImageDim.valueOf("Dim" + memref.rank() + "D"), ImageDepth.DepthUnknown, ImageArrayed.NonArrayed, ImageSampling.SingleSampled, ImageSamplerUse.NeedSampler, format);
    return SpirvPointerType.get(Spirv.sampledImageType(context, image), StorageClass.UniformConstant);
  }
  /** The fastest dimension in memory is the image's x. */
  static Value load(SpirvBuilder b, Value memref, List<Value> indices) {
    MemRefType type = (MemRefType) memref.type();
    AffineMap layout = type.layoutMap();
    if (!layout.isPermutation()) { throw new Unsupported("the layout of an image must be a permutation"); }
    Value sampled = b.load(b.in(memref));
    Value image = b.op("Image", ((SampledImageType) sampled.type()).parts().getFirst(), sampled);
    List<Value> place = IntStream.range(0, type.rank()).mapToObj(i -> b.in(indices.get(layout.dimPosition(i)))).toList().reversed();
    Value coordinates = type.rank() == 1 ? place.getFirst() : b.construct(VectorType.get(b.types().indexType(), type.rank()), place);
    return b.member(b.value(b.start("ImageFetch").addOperand(image).addOperand(coordinates).addOperands(List.of()).addResult(VectorType.get(type.elementType(), 4))), 0);
  }
}
