package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A new buffer on the device. */
@Op("gpu.alloc")
@Format(
    value =
        AsyncDependencies.FORMAT
            + "(` ` `host_shared` $hostShared^)? ` ` `(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",
    custom = AsyncDependencies.class)
public abstract class AllocOp extends AsyncOp implements SizedOperandSegments {
  @Operand(Is.Index.class)
  public abstract OperandRange dynamicSizes();

  @Operand(Is.Index.class)
  public abstract OperandRange symbolOperands();

  @Property
  public abstract boolean hostShared();

  @Result(value = MemRefType.class, effects = Effect.ALLOCATE, label = "memref")
  public abstract Value memref();

  @Override
  @Result(value = Takes.Token.class, label = "asyncToken")
  public abstract @Nullable Value asyncToken();

  /** The buffer's type. */
  public final MemRefType type() {
    return (MemRefType) memref().type();
  }

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyAllocation(this, type(), dynamicSizes().size(), symbolOperands().size());
  }

  /** dim(alloc(n), c) → n */
  @Canonicalize
  static @Nullable Value sizeOfAllocation(org.mlir4j.dialects.memref.DimOp dim, Rewriter rewriter) {
    return dim.operandAt(0).definingOp() instanceof AllocOp alloc
            && dim.operandAt(1).constant() instanceof IntegerAttr index
            && index.longValue() >= 0
            && index.longValue() < alloc.type().rank()
            && alloc.type().isDynamic((int) index.longValue())
        ? alloc.dynamicSizes().get(alloc.type().dynamicCountBefore((int) index.longValue()))
        : null;
  }
}
