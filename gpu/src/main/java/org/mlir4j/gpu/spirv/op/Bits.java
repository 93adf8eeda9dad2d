package org.mlir4j.gpu.spirv.op;

import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultShape;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Instructions on the bits of integers. */
public final class Bits {
  private Bits() {}

  /** Combines the bits of two integers. */
  public abstract static class Bitwise extends SameTyped.IntBinary
      implements Commutative, Specializable {}

  /** The bits that either has. */
  @Op("spirv.BitwiseOr")
  @Opcode(197)
  public abstract static class BitwiseOrOp extends Bitwise {}

  /** The bits that one of the two has. */
  @Op("spirv.BitwiseXor")
  @Opcode(198)
  public abstract static class BitwiseXorOp extends Bitwise {}

  /** The bits that both have. */
  @Op("spirv.BitwiseAnd")
  @Opcode(199)
  public abstract static class BitwiseAndOp extends Bitwise {}

  /** Each bit flipped. */
  @Op("spirv.Not")
  @Opcode(200)
  public abstract static class NotOp extends SameTyped.IntUnary implements Specializable {}

  /** The bits in the other order. */
  @Op("spirv.BitReverse")
  @Opcode(204)
  @Needs("BitInstructions|Shader")
  public abstract static class BitReverseOp extends SameTyped.IntUnary {}

  /** How many bits are set. */
  @Op("spirv.BitCount")
  @Opcode(205)
  public abstract static class BitCountOp extends SameTyped.IntUnary {}

  /** Moves bits by an amount of any width. */
  @Format("operands attr-dict `:` type($lhs) `,` type($rhs)")
  public abstract static class Shift extends SpirvOp
      implements Pure, Specializable, SameOperandsAndResultShape {
    @Operand(Takes.Ints.class)
    public abstract Value lhs();

    @Operand(Takes.Ints.class)
    public abstract Value rhs();

    @Result
    @TypeOf("lhs")
    public abstract Value result();
  }

  /** Down, filling with zeros. */
  @Op("spirv.ShiftRightLogical")
  @Opcode(194)
  public abstract static class ShiftRightLogicalOp extends Shift {}

  /** Down, filling with the sign. */
  @Op("spirv.ShiftRightArithmetic")
  @Opcode(195)
  public abstract static class ShiftRightArithmeticOp extends Shift {}

  /** Up. */
  @Op("spirv.ShiftLeftLogical")
  @Opcode(196)
  public abstract static class ShiftLeftLogicalOp extends Shift {}

  /** Works on a run of bits. */
  @Needs("BitInstructions|Shader")
  @Format("operands attr-dict `:` type($base) `,` type($offset) `,` type($count)")
  public abstract static class BitField extends SpirvOp implements Pure {
    @Operand(Takes.Ints.class)
    public abstract Value base();

    @Result
    @TypeOf("base")
    public abstract Value result();
  }

  /** The base with a run replaced. */
  @Op("spirv.BitFieldInsert")
  @Opcode(201)
  public abstract static class BitFieldInsertOp extends BitField {
    @Operand
    @TypeOf("base")
    public abstract Value insert();

    @Operand(Takes.Int.class)
    public abstract Value offset();

    @Operand(Takes.Int.class)
    public abstract Value count();
  }

  /** A run, extended by its sign. */
  @Op("spirv.BitFieldSExtract")
  @Opcode(202)
  public abstract static class BitFieldSExtractOp extends BitField {
    @Operand(Takes.Int.class)
    public abstract Value offset();

    @Operand(Takes.Int.class)
    public abstract Value count();
  }

  /** A run, extended by zeros. */
  @Op("spirv.BitFieldUExtract")
  @Opcode(203)
  public abstract static class BitFieldUExtractOp extends BitField implements UnsignedOp {
    @Operand(Takes.Int.class)
    public abstract Value offset();

    @Operand(Takes.Int.class)
    public abstract Value count();
  }
}
