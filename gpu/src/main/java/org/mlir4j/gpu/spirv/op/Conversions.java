package org.mlir4j.gpu.spirv.op;

import java.util.EnumSet;
import org.mlir4j.gpu.spirv.attribute.AddressingModel;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.gpu.spirv.type.CooperativeMatrixType;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Instructions that change the type of a value. */
public final class Conversions {
  private Conversions() {}

  /** Gives its operand another type. */
  @Format("$operand attr-dict `:` type($operand) `to` type($result)")
  public abstract static class CastOp extends SpirvOp {
    /** What is converted. */
    public abstract Value operand();

    /** What it becomes. */
    public abstract Value result();
  }

  /** Converts each number by itself. */
  public abstract static class LaneCast extends CastOp {
    @Override
    protected void verifySelf() {
      Type from = operand().type();
      Type to = result().type();
      if (from instanceof CooperativeMatrixType a
          ? !(to instanceof CooperativeMatrixType b
              && a.rows() == b.rows()
              && a.columns() == b.columns())
          : to instanceof CooperativeMatrixType || lanes(from) != lanes(to)) {
        throw error("%s and %s must have one shape", from, to);
      }
    }
  }

  /** Changes the width of each number. */
  public abstract static class Resize extends LaneCast implements Pure, Specializable {
    @Override
    protected void verifySelf() {
      super.verifySelf();
      if (width(operand().type()) == width(result().type())) {
        throw error("%s and %s must differ in width", operand().type(), result().type());
      }
    }

    private static int width(Type type) {
      return (type instanceof CooperativeMatrixType matrix
              ? matrix.elementType()
              : type.elementOrSelf())
          .bitWidth();
    }
  }

  /** Rounds floats toward zero. */
  public abstract static class ToInteger extends LaneCast implements Pure {
    @Override
    @Operand(Takes.AnyRealsOrMatrix.class)
    public abstract Value operand();

    @Override
    @Result(Takes.IntsOrMatrix.class)
    public abstract Value result();
  }

  /** Rounds integers to floats. */
  public abstract static class ToFloat extends LaneCast implements Pure {
    @Override
    @Operand(Takes.IntsOrMatrix.class)
    public abstract Value operand();

    @Override
    @Result(Takes.AnyRealsOrMatrix.class)
    public abstract Value result();
  }

  /** Extends or truncates integers. */
  public abstract static class IntResize extends Resize {
    @Override
    @Operand(Takes.IntsOrMatrix.class)
    public abstract Value operand();

    @Override
    @Result(Takes.IntsOrMatrix.class)
    public abstract Value result();
  }

  /** To unsigned. */
  @Op("spirv.ConvertFToU")
  @Opcode(109)
  public abstract static class ConvertFToUOp extends ToInteger {}

  /** To signed. */
  @Op("spirv.ConvertFToS")
  @Opcode(110)
  public abstract static class ConvertFToSOp extends ToInteger {}

  /** From signed. */
  @Op("spirv.ConvertSToF")
  @Opcode(111)
  public abstract static class ConvertSToFOp extends ToFloat {}

  /** From unsigned. */
  @Op("spirv.ConvertUToF")
  @Opcode(112)
  public abstract static class ConvertUToFOp extends ToFloat implements UnsignedOp {}

  /** Extends by zeros. */
  @Op("spirv.UConvert")
  @Opcode(113)
  public abstract static class UConvertOp extends IntResize implements UnsignedOp {}

  /** Extends by the sign. */
  @Op("spirv.SConvert")
  @Opcode(114)
  public abstract static class SConvertOp extends IntResize {}

  /** Widens or rounds floats. */
  @Op("spirv.FConvert")
  @Opcode(115)
  public abstract static class FConvertOp extends Resize {
    @Override
    @Operand(Takes.AnyRealsOrMatrix.class)
    public abstract Value operand();

    @Override
    @Result(Takes.AnyRealsOrMatrix.class)
    public abstract Value result();
  }

  /** Rounds to the bits of a bfloat. */
  @Op("spirv.INTEL.ConvertFToBF16")
  @Opcode(6116)
  @Needs("+Bfloat16ConversionINTEL")
  public abstract static class INTELConvertFToBF16Op extends LaneCast {
    @Override
    @Operand(Takes.F32s.class)
    public abstract Value operand();

    @Override
    @Result(Takes.I16s.class)
    public abstract Value result();
  }

  /** Widens the bits of a bfloat. */
  @Op("spirv.INTEL.ConvertBF16ToF")
  @Opcode(6117)
  @Needs("+Bfloat16ConversionINTEL")
  public abstract static class INTELConvertBF16ToFOp extends LaneCast {
    @Override
    @Operand(Takes.I16s.class)
    public abstract Value operand();

    @Override
    @Result(Takes.F32s.class)
    public abstract Value result();
  }

  /** Rounds to the precision of tf32. */
  @Op("spirv.INTEL.RoundFToTF32")
  @Opcode(6426)
  @Needs("+TensorFloat32RoundingINTEL")
  public abstract static class INTELRoundFToTF32Op extends LaneCast {
    @Override
    @Operand(Takes.F32s.class)
    public abstract Value operand();

    @Override
    @Result(Takes.F32s.class)
    public abstract Value result();
  }

  /** The same bits. */
  @Op("spirv.Bitcast")
  @Opcode(124)
  public abstract static class BitcastOp extends CastOp implements Pure {
    @Override
    @Operand(Takes.ScalarsOrPointer.class)
    public abstract Value operand();

    @Override
    @Result(Takes.ScalarsOrPointer.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      Type from = operand().type();
      Type to = result().type();
      if (from == to) {
        throw error("the two types must differ");
      }
      if (bits(from) != bits(to)) {
        throw error("%s and %s must both be pointers, or have the same number of bits", from, to);
      }
    }

    private static long bits(Type type) {
      return type instanceof SpirvPointerType ? -1 : lanes(type) * type.elementOrSelf().bitWidth();
    }
  }

  /** Goes between a pointer and its address. */
  @Needs("Addresses|PhysicalStorageBufferAddresses")
  public abstract static class AddressCast extends CastOp {
    @Override
    protected void verifySelf() {
      boolean toAddress = operand().type() instanceof SpirvPointerType;
      if (!(toAddress ? result() : operand()).type().isSignlessInteger()) {
        throw error("an address must be a signless integer");
      }
      SpirvModuleOp module = ancestor(SpirvModuleOp.class);
      if (module != null
          && (module.addressingModel() == AddressingModel.LOGICAL
              || (module.addressingModel() == AddressingModel.PHYSICAL_STORAGE_BUFFER64
                  && SpirvPointerType.of(toAddress ? operand() : result()).storageClass()
                      != StorageClass.PHYSICAL_STORAGE_BUFFER))) {
        throw error(
            "the pointer has no address under the %s addressing model", module.addressingModel());
      }
    }
  }

  /** The address of a pointer. */
  @Op("spirv.ConvertPtrToU")
  @Opcode(117)
  public abstract static class ConvertPtrToUOp extends AddressCast {
    @Override
    @Operand(Takes.Pointer.class)
    public abstract Value operand();

    @Override
    @Result(Takes.Int.class)
    public abstract Value result();
  }

  /** The pointer to an address. */
  @Op("spirv.ConvertUToPtr")
  @Opcode(120)
  public abstract static class ConvertUToPtrOp extends AddressCast implements UnsignedOp {
    @Override
    @Operand(Takes.Int.class)
    public abstract Value operand();

    @Override
    @Result(Takes.Pointer.class)
    public abstract Value result();
  }

  /** Goes between a generic pointer and one that says its memory. */
  @Needs("Kernel")
  public abstract static class GenericCast extends CastOp implements Pure {
    @Override
    @Operand(Takes.Pointer.class)
    public abstract Value operand();

    @Override
    @Result(Takes.Pointer.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      boolean toGeneric = this instanceof PtrCastToGenericOp;
      SpirvPointerType generic = SpirvPointerType.of(toGeneric ? result() : operand());
      SpirvPointerType specific = SpirvPointerType.of(toGeneric ? operand() : result());
      if (generic.storageClass() != StorageClass.GENERIC) {
        throw error("%s must point into Generic", generic);
      }
      if (!EnumSet.of(StorageClass.WORKGROUP, StorageClass.CROSS_WORKGROUP, StorageClass.FUNCTION)
          .contains(specific.storageClass())) {
        throw error("%s must point into Workgroup, CrossWorkgroup or Function", specific);
      }
      if (generic.pointee() != specific.pointee()) {
        throw error("%s and %s must point to one type", generic, specific);
      }
    }
  }

  /** Forgets the memory. */
  @Op("spirv.PtrCastToGeneric")
  @Opcode(121)
  public abstract static class PtrCastToGenericOp extends GenericCast {}

  /** Assumes the memory. */
  @Op("spirv.GenericCastToPtr")
  @Opcode(122)
  public abstract static class GenericCastToPtrOp extends GenericCast {}

  /** Checks the memory, and gives null if it is another. */
  @Op("spirv.GenericCastToPtrExplicit")
  @Opcode(123)
  public abstract static class GenericCastToPtrExplicitOp extends GenericCast {}
}
