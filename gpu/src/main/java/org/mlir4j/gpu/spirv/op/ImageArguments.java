package org.mlir4j.gpu.spirv.op;

import java.util.Objects;
import java.util.Set;
import org.mlir4j.gpu.spirv.attribute.ImageArrayed;
import org.mlir4j.gpu.spirv.attribute.ImageDim;
import org.mlir4j.gpu.spirv.attribute.ImageOperands;
import org.mlir4j.gpu.spirv.attribute.ImageSampling;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;

/** Checks the further arguments of an image instruction against its flags. */
final class ImageArguments {
  private final Images.Access op;
  private final Set<ImageOperands> flags;
  private int taken;

  ImageArguments(Images.Access op) {
    this.op = op;
    flags = Objects.requireNonNullElse(op.imageOperands(), Set.of());
  }

  static boolean hasLevels(ImageDim dim) {
    return dim == ImageDim.DIM1D
        || dim == ImageDim.DIM2D
        || dim == ImageDim.DIM3D
        || dim == ImageDim.CUBE;
  }

  void verify() {
    boolean explicit = op instanceof Images.ImageSampleExplicitLodOp;
    if (flags.contains(ImageOperands.LOD) && flags.contains(ImageOperands.GRAD)) {
      throw op.error("it cannot have both Lod and Grad");
    }
    if (explicit && !flags.contains(ImageOperands.LOD) && !flags.contains(ImageOperands.GRAD)) {
      throw op.error("it needs Lod or Grad");
    }
    for (ImageOperands flag : flags) {
      switch (flag) {
        case BIAS ->
            verifyLevel(
                flag,
                op instanceof Images.ImageSampleImplicitLodOp
                    || op instanceof Images.ImageSampleProjDrefImplicitLodOp,
                FloatType.class);
        case LOD ->
            verifyLevel(
                flag,
                explicit || op instanceof Images.ImageFetchOp,
                explicit ? FloatType.class : IntegerType.class);
        case GRAD -> verifyGradient(explicit);
        case NON_PRIVATE_TEXEL, VOLATILE_TEXEL, SIGN_EXTEND, ZERO_EXTEND, NONTEMPORAL -> {}
        default -> take(flag, true);
      }
    }
    if (taken != op.arguments().size()) {
      throw op.error(
          "its image operands take %s argument(s), not %s", taken, op.arguments().size());
    }
  }

  private Type take(ImageOperands flag, boolean allowed) {
    if (!allowed) {
      throw op.error("it does not take %s", flag);
    }
    if (taken == op.arguments().size()) {
      throw op.error("%s lacks an argument", flag);
    }
    return op.arguments().get(taken++).type();
  }

  private void verifyLevel(ImageOperands flag, boolean allowed, Class<? extends Type> kind) {
    if (!kind.isInstance(take(flag, allowed))) {
      throw op.error("%s takes one %s", flag, kind == FloatType.class ? "float" : "integer");
    }
    if (!hasLevels(op.imageType().dim())
        || op.imageType().sampling() != ImageSampling.SINGLE_SAMPLED) {
      throw op.error("%s needs a SingleSampled image that is Dim1D, Dim2D, Dim3D or Cube", flag);
    }
  }

  private void verifyGradient(boolean allowed) {
    long components =
        SpirvOp.lanes(op.coordinate().type())
            - (op.imageType().arrayed() == ImageArrayed.ARRAYED ? 1 : 0);
    for (int axis = 0; axis < 2; axis++) {
      Type type = take(ImageOperands.GRAD, allowed);
      if (!(type.elementOrSelf() instanceof FloatType) || SpirvOp.lanes(type) != components) {
        throw op.error("each argument of Grad must be %s float(s), not %s", components, type);
      }
    }
  }
}
