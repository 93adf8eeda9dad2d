package org.mlir4j.gpu.spirv.op;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Capability;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.PackedVectorFormat;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Dot products of integers. */
public final class IntegerDots {
  private IntegerDots() {}

  /** The lanes are those of vectors, or are packed into integers. */
  @Needs("SPV_KHR_integer_dot_product DotProduct")
  public abstract static class Dot extends SpirvOp implements Pure {
    @Operand(Takes.Ints.class)
    public abstract Value lhs();

    @Operand(Takes.Ints.class)
    @TypeOf("lhs")
    public abstract Value rhs();

    @Result(Takes.Int.class)
    public abstract Value result();

    /** How integers hold the lanes. */
    public abstract @Nullable PackedVectorFormat format();

    @Override
    protected void verifySelf() {
      Type type = lhs().type();
      if (type instanceof VectorType
          ? format() != null
          : format() == null || type.bitWidth() != 32) {
        throw error("it takes vectors and no format, or integers of 32 bits and a format");
      }
      if (result().type().bitWidth() < lanes(type) * type.elementOrSelf().bitWidth()) {
        throw error("%s has fewer bits than %s", result().type(), type);
      }
    }

    @Override
    public Availability availability() {
      return Availability.of(getClass())
          .and(
              Availability.having(
                  format() != null
                      ? Capability.DOT_PRODUCT_INPUT4X8_BIT_PACKED
                      : lhs().type().elementOrSelf().bitWidth() == 8
                          ? Capability.DOT_PRODUCT_INPUT4X8_BIT
                          : Capability.DOT_PRODUCT_INPUT_ALL));
    }
  }

  /** The sum of the products. */
  @Format("$lhs `,` $rhs (`,` $format^)? attr-dict `:` type($lhs) `->` type($result)")
  public abstract static class Plain extends Dot {
    @Override
    @Property
    public abstract @Nullable PackedVectorFormat format();
  }

  /** Adds the products to an integer, and saturates. */
  @Format(
      "$lhs `,` $rhs `,` $accumulator (`,` $format^)? attr-dict `:` type($lhs) `->` type($result)")
  public abstract static class Accumulating extends Dot {
    @Operand
    @TypeOf("result")
    public abstract Value accumulator();

    @Override
    @Property
    public abstract @Nullable PackedVectorFormat format();
  }

  /** Both signed. */
  @Op("spirv.SDot")
  @Opcode(4450)
  public abstract static class SDotOp extends Plain implements Commutative {}

  /** Both unsigned. */
  @Op("spirv.UDot")
  @Opcode(4451)
  public abstract static class UDotOp extends Plain implements Commutative, UnsignedOp {}

  /** Signed by unsigned. */
  @Op("spirv.SUDot")
  @Opcode(4452)
  public abstract static class SUDotOp extends Plain implements UnsignedOp {}

  /** Both signed. */
  @Op("spirv.SDotAccSat")
  @Opcode(4453)
  public abstract static class SDotAccSatOp extends Accumulating {}

  /** Both unsigned. */
  @Op("spirv.UDotAccSat")
  @Opcode(4454)
  public abstract static class UDotAccSatOp extends Accumulating implements UnsignedOp {}

  /** Signed by unsigned. */
  @Op("spirv.SUDotAccSat")
  @Opcode(4455)
  public abstract static class SUDotAccSatOp extends Accumulating implements UnsignedOp {}
}
