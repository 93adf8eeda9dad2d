package org.mlir4j.llvm;

import java.util.Set;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.AtomicBinOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** Combines a value with the one in memory, at once, and gives what was there. */
@Op("llvm.atomicrmw")
@Format(
    "(`volatile` $volatile_^)? $bin_op $address `,` $value (`syncscope` `(` $syncscope^ `)`)? $ordering attr-dict `:` qualified(type($address)) `,` type($value)")
public abstract class AtomicRMWOp extends OrderedAccessOp {

  @Property(name = "bin_op")
  public abstract AtomicBinOp kind();

  @Operand(PointerType.class)
  public abstract Value address();

  @Operand(Takes.Compatible.class)
  public abstract Value value();

  @Override
  @Property
  public abstract AtomicOrdering ordering();

  @TypeOf("value")
  @Result
  public abstract Value result();

  @Override
  protected void verifySelf() {
    Type type = value().type();
    if (kind() == AtomicBinOp.XCHG && !(type instanceof VectorType)) {
      verifyAtomicType(type);
    } else if (!computes(kind(), type)) {
      throw error("'%s' cannot work on %s", kind().keyword(), type);
    }
    verifyMonotonic(ordering());
  }

  /** Whether an update of some kind, other than the exchange of a scalar, works on a type. */
  public static boolean computes(AtomicBinOp kind, Type type) {
    return kind.isFloat()
        ? LlvmType.isFloat(type.elementOrSelf()) && !VectorType.isScalable(type)
        : type.isSignlessInteger() && Set.of(8, 16, 32, 64).contains(type.bitWidth());
  }
}
