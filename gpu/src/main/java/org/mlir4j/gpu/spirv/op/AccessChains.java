package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.gpu.spirv.type.SpirvStructType;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Findings;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Instructions that give a pointer to a part of what another points to. */
public final class AccessChains {
  private AccessChains() {}

  /** The type of the pointer that indices lead to. */
  public static SpirvPointerType reach(Value base, List<? extends Value> indices) {
    if (!(base.type() instanceof SpirvPointerType pointer)) {
      throw MlirException.of("expected a !spirv.ptr, not %s", base.type());
    }
    return SpirvPointerType.get(member(pointer.pointee(), indices), pointer.storageClass());
  }

  private static Type member(Type whole, List<? extends Value> indices) {
    Type type = whole;
    for (int i = 0; i < indices.size(); i++) {
      if (!SpirvType.isComposite(type)) {
        throw MlirException.of("%s has no members", type);
      }
      long index = 0;
      if (type instanceof SpirvStructType struct) {
        if (!(indices.get(i).definingOp() instanceof SpirvConstantOp constant
            && constant.value() instanceof IntegerAttr known)) {
          throw MlirException.of("the index into a struct must be a spirv.Constant");
        }
        index = known.longValue();
        if (index < 0 || index >= struct.memberCount()) {
          throw MlirException.of("%s has no member %s", struct, index);
        }
      }
      type = SpirvType.member(type, (int) index);
    }
    return type;
  }

  /** Follows indices from a pointer. */
  public abstract static class Chain extends SpirvOp implements Pure {
    @Operand(Takes.Pointer.class)
    public abstract Value base();

    @Result(Takes.Pointer.class)
    public abstract Value result();

    /** The members to step into. */
    public abstract OperandRange indices();

    @Override
    protected List<Type> inferResultTypes() {
      return List.of(reach(base(), indices()));
    }

    @Override
    protected void verifyOrigins(Findings findings) {
      SpirvPointerType from = SpirvPointerType.of(base());
      SpirvPointerType to = SpirvPointerType.of(result());
      if (to.pointee() != member(from.pointee(), indices())
          || to.storageClass() != from.storageClass()) {
        requireType("the result", to, reach(base(), indices()));
      }
    }
  }

  /** Starts at what the pointer points to. */
  @Format("$base `[` $indices `]` attr-dict `:` type($base) `,` type($indices) `->` type(results)")
  @Op("spirv.AccessChain")
  @Opcode(65)
  public abstract static class AccessChainOp extends Chain {
    @Override
    @Operand(Takes.Int.class)
    public abstract OperandRange indices();
  }

  /** Starts at another element of the array that the pointer points into. */
  @Format(
      "$base `[` $element ($indices^)? `]` attr-dict `:` type($base) `,` type($element) (`,` type($indices)^)? `->` type($result)")
  public abstract static class Offset extends Chain {
    @Operand(Takes.Int.class)
    public abstract Value element();

    @Override
    @Operand(Takes.Int.class)
    public abstract OperandRange indices();
  }

  /** May leave the object. */
  @Op("spirv.PtrAccessChain")
  @Opcode(67)
  @Needs("Addresses|PhysicalStorageBufferAddresses|VariablePointers|VariablePointersStorageBuffer")
  public abstract static class PtrAccessChainOp extends Offset {}

  /** Stays within the object. */
  @Op("spirv.InBoundsPtrAccessChain")
  @Opcode(70)
  @Needs("Addresses")
  public abstract static class InBoundsPtrAccessChainOp extends Offset {}
}
