package org.mlir4j.gpu.spirv.conversion;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.TargetEnvironment;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.ResourceLimitsAttr;
import org.mlir4j.gpu.spirv.attribute.TargetEnvAttr;
import org.mlir4j.gpu.spirv.attribute.VerCapExtAttr;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/**
 * The passes that lower one dialect each to SPIR-V. They are no {@code Lowering}s, so that no plan
 * for another target picks them.
 */
public final class ToSpirv {
  private static final String NARROW = "emulate-lt-32-bit-scalar-types";
  private static final String NARROW_HELP =
      "Whether a narrow scalar that the target lacks is held in 32 bits";
  private static final String SMALL = "emulate-unsupported-float-types";
  private static final String SMALL_HELP = "Whether an 8-bit float is carried as its bits";

  private ToSpirv() {}

  /** Lowers arith ops to SPIR-V, and fails if one is left. */
  @PassDef("convert-arith-to-spirv")
  public record FromArith(
      @Option(value = NARROW_HELP, name = NARROW, byDefault = "true") boolean emulateNarrowScalars,
      @Option(value = SMALL_HELP, name = SMALL, byDefault = "true") boolean emulateSmallFloats)
      implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      Conversion conversion =
          SpirvConversion.at(op, new SpirvOptions(false, emulateNarrowScalars, emulateSmallFloats))
              .withArith()
              .conversion();
      conversion.target().illegalDialects("arith");
      conversion.partial(op, context);
    }
  }

  /** Lowers math ops to SPIR-V. */
  @PassDef("convert-math-to-spirv")
  public record FromMath() implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      SpirvConversion.at(op, SpirvOptions.DEFAULT).withMath().conversion().partial(op, context);
    }
  }

  /** Lowers index ops to SPIR-V, and fails if one is left. It takes the target to have i64. */
  @PassDef("convert-index-to-spirv")
  public record FromIndex(
      @Option(value = "Whether an index has 64 bits", name = "use-64bit-index")
          boolean use64BitIndex)
      implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      VerCapExtAttr given = TargetEnvironment.lookUpOrDefault(op).attribute().triple();
      List<Capability> capabilities =
          Stream.concat(given.capabilities().stream(), Stream.of(Capability.INT64)).toList();
      TargetEnvAttr target =
          TargetEnvAttr.of(
              Spirv.verCapExtAttr(op.context(), given.version(), capabilities, given.extensions()),
              ResourceLimitsAttr.minimal(op.context()));
      Conversion conversion =
          new SpirvConversion(
                  new SpirvTypeConverter(
                      op.context(),
                      new TargetEnvironment(target),
                      SpirvOptions.withIndex(use64BitIndex)))
              .withIndex()
              .conversion();
      conversion.target().illegalDialects("index");
      conversion.partial(op, context);
    }
  }

  /** Lowers memref ops to SPIR-V. */
  @PassDef("convert-memref-to-spirv")
  public record FromMemRef(
      @Option(value = "The bits of a stored boolean; only 8 is known", byDefault = "8")
          int boolNumBits,
      @Option(value = "Whether an index has 64 bits", name = "use-64bit-index")
          boolean use64BitIndex)
      implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      if (boolNumBits != 8) {
        throw op.error("a boolean is stored in 8 bits, not in %s", boolNumBits);
      }
      SpirvConversion.at(op, SpirvOptions.withIndex(use64BitIndex))
          .withMemRef()
          .conversion()
          .partial(op, context);
    }
  }

  /** Lowers functions, calls and returns to SPIR-V. */
  @PassDef("convert-func-to-spirv")
  public record FromFunc(
      @Option(value = NARROW_HELP, name = NARROW, byDefault = "true") boolean emulateNarrowScalars,
      @Option(value = SMALL_HELP, name = SMALL, byDefault = "true") boolean emulateSmallFloats)
      implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      SpirvConversion.at(op, new SpirvOptions(false, emulateNarrowScalars, emulateSmallFloats))
          .withFunc()
          .conversion()
          .partial(op, context);
    }
  }

  /** Lowers branches to SPIR-V. */
  @PassDef("convert-cf-to-spirv")
  public record FromCf(
      @Option(value = NARROW_HELP, name = NARROW, byDefault = "true") boolean emulateNarrowScalars,
      @Option(value = SMALL_HELP, name = SMALL, byDefault = "true") boolean emulateSmallFloats)
      implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      SpirvConversion.at(op, new SpirvOptions(false, emulateNarrowScalars, emulateSmallFloats))
          .withCf()
          .conversion()
          .partial(op, context);
    }
  }

  /**
   * Lowers loops and conditionals to SPIR-V, with the arithmetic, accesses and functions around
   * them.
   */
  @PassDef("convert-scf-to-spirv")
  public record FromScf() implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      SpirvConversion.at(op, SpirvOptions.DEFAULT)
          .withScf()
          .withArith()
          .withIndex()
          .withMemRef()
          .withFunc()
          .conversion()
          .partial(op, context);
    }
  }

  /** Lowers ops on short 1-D vectors to SPIR-V. */
  @PassDef("convert-vector-to-spirv")
  public record FromVector() implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      SpirvConversion.at(op, SpirvOptions.DEFAULT)
          .withVector()
          .withUb()
          .conversion()
          .partial(op, context);
    }
  }

  /** Lowers ub ops to SPIR-V. */
  @PassDef("convert-ub-to-spirv")
  public record FromUb() implements Pass {
    @Override
    public void run(Operation op, PassContext context) {
      SpirvConversion.at(op, SpirvOptions.DEFAULT).withUb().conversion().partial(op, context);
    }
  }
}
