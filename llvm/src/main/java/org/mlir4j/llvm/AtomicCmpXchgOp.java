package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/**
 * Writes a value if memory holds the expected one. It gives what was there, and whether it wrote.
 */
@Op("llvm.cmpxchg")
@Format(
    "(`weak` $weak^)? (`volatile` $volatile_^)? $address `,` $expected `,` $value (`syncscope` `(` $syncscope^ `)`)? $success_ordering $failure_ordering attr-dict `:` qualified(type($address)) `,` type($value)")
public abstract class AtomicCmpXchgOp extends OrderedAccessOp {

  @Operand(PointerType.class)
  public abstract Value address();

  @TypeOf("value")
  @Operand
  public abstract Value expected();

  @Operand(Takes.IntegersOrPointers.class)
  public abstract Value value();

  @Property(name = "success_ordering")
  public abstract AtomicOrdering successOrdering();

  @Property(name = "failure_ordering")
  public abstract AtomicOrdering failureOrdering();

  @Property
  public abstract boolean weak();

  @TypeOf(value = "value", by = WithFlag.class)
  @Result
  public abstract Value result();

  /** A struct of the type and an {@code i1}. */
  static final class WithFlag implements TypeFunction {
    @Override
    public Type apply(Type type) {
      return StructType.literal(type.context(), List.of(type, type.context().i1()));
    }
  }

  @Override
  public final AtomicOrdering ordering() {
    return successOrdering();
  }

  @Override
  protected void verifySelf() {
    if (value().type() instanceof VectorType) {
      throw error("it cannot exchange %s", value().type());
    }
    verifyAtomicType(value().type());
    verifyMonotonic(successOrdering());
    verifyMonotonic(failureOrdering());
    if (failureOrdering() == AtomicOrdering.RELEASE
        || failureOrdering() == AtomicOrdering.ACQ_REL) {
      throw error(
          "a failure writes nothing, so its ordering cannot be %s", failureOrdering().keyword());
    }
  }
}
