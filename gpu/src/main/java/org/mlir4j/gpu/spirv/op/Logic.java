package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.Version;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Comparisons, and instructions on booleans. */
public final class Logic {
  private Logic() {}

  /** Gives a boolean for each pair of lanes. */
  @Format("$lhs `,` $rhs `:` type($lhs) attr-dict")
  public abstract static class Comparison extends SpirvOp implements Pure {
    /** The first operand. */
    public abstract Value lhs();

    /** The second operand. */
    public abstract Value rhs();

    @Result(Takes.Bools.class)
    @TypeOf(value = "lhs", by = By.BoolOfSameShape.class)
    public abstract Value result();
  }

  /** Compares integers. */
  public abstract static class IntComparison extends Comparison implements Specializable {
    /** x compared with x, or a constant with a constant → true or false */
    @Fold
    @Nullable FoldResult foldOrder() {
      return IntegerFolds.foldComparison(this);
    }

    @Override
    @Operand(Takes.Ints.class)
    public abstract Value lhs();

    @Override
    @Operand
    @TypeOf("lhs")
    public abstract Value rhs();
  }

  /** Compares floats. With a NaN, an ordered comparison is false and an unordered one true. */
  public abstract static class RealComparison extends Comparison {
    @Override
    @Operand(Takes.Reals.class)
    public abstract Value lhs();

    @Override
    @Operand
    @TypeOf("lhs")
    public abstract Value rhs();
  }

  /** Combines booleans. */
  public abstract static class Connective extends Comparison implements Commutative, Specializable {
    @Override
    @Operand(Takes.Bools.class)
    public abstract Value lhs();

    @Override
    @Operand
    @TypeOf("lhs")
    public abstract Value rhs();
  }

  /** Neither is a NaN. */
  @Op("spirv.Ordered")
  @Opcode(162)
  @Needs("Kernel")
  public abstract static class OrderedOp extends RealComparison implements Commutative {}

  /** Either is a NaN. */
  @Op("spirv.Unordered")
  @Opcode(163)
  @Needs("Kernel")
  public abstract static class UnorderedOp extends RealComparison implements Commutative {}

  /** Both or neither. */
  @Op("spirv.LogicalEqual")
  @Opcode(164)
  public abstract static class LogicalEqualOp extends Connective {}

  /** One of the two. */
  @Op("spirv.LogicalNotEqual")
  @Opcode(165)
  public abstract static class LogicalNotEqualOp extends Connective {}

  /** Either. */
  @Op("spirv.LogicalOr")
  @Opcode(166)
  public abstract static class LogicalOrOp extends Connective {}

  /** Both. */
  @Op("spirv.LogicalAnd")
  @Opcode(167)
  public abstract static class LogicalAndOp extends Connective {}

  /** The opposite. */
  @Op("spirv.LogicalNot")
  @Opcode(168)
  public abstract static class LogicalNotOp extends SameTyped.Unary implements Specializable {
    @Result(Takes.Bools.class)
    public abstract Value result();
  }

  /** Equal. */
  @Op("spirv.IEqual")
  @Opcode(170)
  public abstract static class IEqualOp extends IntComparison implements Commutative {}

  /** Not equal. */
  @Op("spirv.INotEqual")
  @Opcode(171)
  public abstract static class INotEqualOp extends IntComparison implements Commutative {}

  /** Greater, unsigned. */
  @Op("spirv.UGreaterThan")
  @Opcode(172)
  public abstract static class UGreaterThanOp extends IntComparison implements UnsignedOp {}

  /** Greater, signed. */
  @Op("spirv.SGreaterThan")
  @Opcode(173)
  public abstract static class SGreaterThanOp extends IntComparison {}

  /** At least, unsigned. */
  @Op("spirv.UGreaterThanEqual")
  @Opcode(174)
  public abstract static class UGreaterThanEqualOp extends IntComparison implements UnsignedOp {}

  /** At least, signed. */
  @Op("spirv.SGreaterThanEqual")
  @Opcode(175)
  public abstract static class SGreaterThanEqualOp extends IntComparison {}

  /** Less, unsigned. */
  @Op("spirv.ULessThan")
  @Opcode(176)
  public abstract static class ULessThanOp extends IntComparison implements UnsignedOp {}

  /** Less, signed. */
  @Op("spirv.SLessThan")
  @Opcode(177)
  public abstract static class SLessThanOp extends IntComparison {}

  /** At most, unsigned. */
  @Op("spirv.ULessThanEqual")
  @Opcode(178)
  public abstract static class ULessThanEqualOp extends IntComparison implements UnsignedOp {}

  /** At most, signed. */
  @Op("spirv.SLessThanEqual")
  @Opcode(179)
  public abstract static class SLessThanEqualOp extends IntComparison {}

  /** Equal. */
  @Op("spirv.FOrdEqual")
  @Opcode(180)
  public abstract static class FOrdEqualOp extends RealComparison implements Commutative {}

  /** Equal, or unordered. */
  @Op("spirv.FUnordEqual")
  @Opcode(181)
  public abstract static class FUnordEqualOp extends RealComparison implements Commutative {}

  /** Less or greater. */
  @Op("spirv.FOrdNotEqual")
  @Opcode(182)
  public abstract static class FOrdNotEqualOp extends RealComparison implements Commutative {}

  /** Not equal. */
  @Op("spirv.FUnordNotEqual")
  @Opcode(183)
  public abstract static class FUnordNotEqualOp extends RealComparison implements Commutative {}

  /** Less. */
  @Op("spirv.FOrdLessThan")
  @Opcode(184)
  public abstract static class FOrdLessThanOp extends RealComparison {}

  /** Less, or unordered. */
  @Op("spirv.FUnordLessThan")
  @Opcode(185)
  public abstract static class FUnordLessThanOp extends RealComparison {}

  /** Greater. */
  @Op("spirv.FOrdGreaterThan")
  @Opcode(186)
  public abstract static class FOrdGreaterThanOp extends RealComparison {}

  /** Greater, or unordered. */
  @Op("spirv.FUnordGreaterThan")
  @Opcode(187)
  public abstract static class FUnordGreaterThanOp extends RealComparison {}

  /** At most. */
  @Op("spirv.FOrdLessThanEqual")
  @Opcode(188)
  public abstract static class FOrdLessThanEqualOp extends RealComparison {}

  /** At most, or unordered. */
  @Op("spirv.FUnordLessThanEqual")
  @Opcode(189)
  public abstract static class FUnordLessThanEqualOp extends RealComparison {}

  /** At least. */
  @Op("spirv.FOrdGreaterThanEqual")
  @Opcode(190)
  public abstract static class FOrdGreaterThanEqualOp extends RealComparison {}

  /** At least, or unordered. */
  @Op("spirv.FUnordGreaterThanEqual")
  @Opcode(191)
  public abstract static class FUnordGreaterThanEqualOp extends RealComparison {}

  /** Gives a boolean for each float. */
  @Format("$operand `:` type($operand) attr-dict")
  public abstract static class RealTest extends SpirvOp implements Pure {
    @Operand(Takes.Reals.class)
    public abstract Value operand();

    @Result(Takes.Bools.class)
    @TypeOf(value = "operand", by = By.BoolOfSameShape.class)
    public abstract Value result();
  }

  /** Whether it is a NaN. */
  @Op("spirv.IsNan")
  @Opcode(156)
  public abstract static class IsNanOp extends RealTest {}

  /** Whether it is infinite. */
  @Op("spirv.IsInf")
  @Opcode(157)
  public abstract static class IsInfOp extends RealTest {}

  /** Whether it is neither a NaN nor infinite. */
  @Op("spirv.IsFinite")
  @Opcode(158)
  public abstract static class IsFiniteOp extends RealTest {}

  /** One of two values, whole or lane by lane. */
  @Op("spirv.Select")
  @Opcode(169)
  @Format("operands attr-dict `:` type($condition) `,` type($result)")
  public abstract static class SelectOp extends SpirvOp implements Pure, Specializable {
    @Operand(Takes.Bools.class)
    public abstract Value condition();

    @Operand(Takes.ScalarsOrPointer.class)
    public abstract Value trueValue();

    @Operand
    @TypeOf("trueValue")
    public abstract Value falseValue();

    @Result
    @TypeOf("trueValue")
    public abstract Value result();

    /** One condition for a whole vector came with SPIR-V 1.4. */
    @Override
    public Availability availability() {
      return lanes(condition().type()) == lanes(result().type())
          ? Availability.ALWAYS
          : new Availability(Version.V_1_4, Version.V_1_6, List.of(), List.of());
    }

    @Override
    protected void verifySelf() {
      if (condition().type() instanceof VectorType mask && lanes(result().type()) != mask.size(0)) {
        throw error("a condition of type %s cannot choose a %s", mask, result().type());
      }
    }
  }

  /** Tells the compiler that a condition holds. */
  @Op("spirv.KHR.AssumeTrue")
  @Opcode(5630)
  @Needs("+ExpectAssumeKHR")
  @Format("$condition attr-dict")
  public abstract static class KHRAssumeTrueOp extends SpirvOp {
    @Operand(Is.I1.class)
    public abstract Value condition();
  }
}
