package org.mlir4j.llvm.intrinsic;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Reads and writes of only those lanes whose mask is set. */
public final class MaskedIntrinsics {
  private MaskedIntrinsics() {}

  /**
   * A read whose other lanes come from a vector. Without one they are poison, which its call must
   * be given as a last argument.
   */
  @Format("operands attr-dict `:` functional-type(operands, results)")
  public abstract static class Read extends IntrinsicOp {
    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0).onArguments(0).aligning(0);
    }

    @Property
    public abstract int alignment();
  }

  /** Reads lanes that lie side by side. */
  @Op("llvm.intr.masked.load")
  public abstract static class MaskedLoadOp extends Read {
    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Operand(Takes.Vector.class)
    public abstract @Nullable Value passThrough();

    @Property
    public abstract boolean nontemporal();
  }

  /** Reads each lane from its own address. */
  @Op("llvm.intr.masked.gather")
  public abstract static class GatherOp extends Read {
    @Operand(Takes.PointerVector.class)
    public abstract Value addresses();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Result(Takes.Vector.class)
    public abstract Value result();

    @Operand(Takes.Vector.class)
    public abstract @Nullable Value passThrough();

    @Override
    protected void verifySelf() {
      if (!LlvmType.haveSameLength(addresses().type(), result().type())) {
        throw error(
            "it needs an address for each lane of %s, not %s", result().type(), addresses().type());
      }
    }
  }

  /** Writes lanes side by side. */
  @Op("llvm.intr.masked.store")
  @Format(
      "$value `,` $address `,` $mask attr-dict `:` type($value) `,` type($mask) `into` qualified(type($address))")
  public abstract static class MaskedStoreOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value value();

    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Property
    public abstract int alignment();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1).aligning(1);
    }
  }

  /** Writes each lane to its own address. */
  @Op("llvm.intr.masked.scatter")
  @Format(
      "$value `,` $addresses `,` $mask attr-dict `:` type($value) `,` type($mask) `into` type($addresses)")
  public abstract static class ScatterOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value value();

    @Operand(Takes.PointerVector.class)
    public abstract Value addresses();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Property
    public abstract int alignment();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0, 1).aligning(1);
    }

    @Override
    protected void verifySelf() {
      if (!LlvmType.haveSameLength(addresses().type(), value().type())) {
        throw error(
            "it needs an address for each lane of %s, not %s", value().type(), addresses().type());
      }
    }
  }

  /** Reads as many values as there are set lanes, and spreads them over those. */
  @Op("llvm.intr.masked.expandload")
  public abstract static class ExpandLoadOp extends IntrinsicOp {
    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Operand(Takes.Vector.class)
    public abstract Value passThrough();

    @Result(Takes.Compatible.class)
    public abstract Value result();

    @Override
    public Intrinsic intrinsic() {
      return plain().onResults(0);
    }

    @Property(name = "arg_attrs")
    public abstract @Nullable List<DictionaryAttr> argumentAttributes();

    @Property(name = "res_attrs")
    public abstract @Nullable List<DictionaryAttr> resultAttributes();
  }

  /** Writes the set lanes with no gaps between them. */
  @Op("llvm.intr.masked.compressstore")
  public abstract static class CompressStoreOp extends IntrinsicOp {
    @Operand(Takes.Vector.class)
    public abstract Value value();

    @Operand(PointerType.class)
    public abstract Value address();

    @Operand(Takes.BoolVector.class)
    public abstract Value mask();

    @Override
    public Intrinsic intrinsic() {
      return plain().onArguments(0);
    }

    @Property(name = "arg_attrs")
    public abstract @Nullable List<DictionaryAttr> argumentAttributes();

    @Property(name = "res_attrs")
    public abstract @Nullable List<DictionaryAttr> resultAttributes();
  }
}
