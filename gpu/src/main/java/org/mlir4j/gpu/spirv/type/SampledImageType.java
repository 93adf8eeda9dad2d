/** An image with a sampler. */
@TypeDef("spirv.sampled_image") @Format("`<` qualified($imageType) `>`") public abstract class SampledImageType extends SpirvType {
@Property public abstract ImageType imageType();
@Override public List<Type> parts() { return List.of(imageType()); }
@Override public void verifySelf() { if (imageType().dim() == ImageDim.SubpassData || imageType().dim() == ImageDim.Buffer) { throw MlirException.of("a %s image cannot be sampled", imageType().dim()); } }
}
