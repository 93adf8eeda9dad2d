package org.mlir4j.dialects.memref;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A new buffer, whose elements are not initialized. */
@Format("`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)")
public abstract class AllocLikeOp extends Operation {
  @Operand(Is.Index.class)
  public abstract OperandRange dynamicSizes();

  @Operand(Is.Index.class)
  public abstract OperandRange symbolOperands();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Result(value = MemRefType.class, effects = Effect.ALLOCATE)
  public abstract Value memref();

  /** The buffer's type. */
  public final MemRefType type() {
    return MemRef.typeOf(memref());
  }

  /** The size of each dimension. */
  public final List<FoldResult> sizes() {
    return MixedValues.of(context(), type().shape(), dynamicSizes());
  }

  @Override
  public String resultLabel(int index) {
    return this instanceof AllocOp ? "alloc" : "alloca";
  }

  @Override
  protected void verifySelf() {
    ShapeChecks.verifyAllocation(this, type(), dynamicSizes().size(), symbolOperands().size());
  }

  /** alloc(c) : memref<?> → cast(alloc() : memref<c>) */
  @Canonicalize
  @Nullable Value foldConstantSizes(Rewriter rewriter) {
    if (!MixedValues.anyConstant(dynamicSizes())) {
      return null;
    }
    List<FoldResult> sizes = MixedValues.constifiedIfNonNegative(sizes());
    MemRefType known = type().withShape(MixedValues.statics(sizes));
    if (known == type() || !CastOp.isValid(known, type())) {
      return null;
    }
    Operation copy = copyWith(allOperands(), List.of(known));
    ((AllocLikeOp) copy).dynamicSizes().assign(MixedValues.dynamics(sizes));
    return MemRef.cast(rewriter, type(), rewriter.insert(copy).resultAt(0));
  }

  /** a buffer that is only stored to and freed → nothing */
  @Canonicalize
  boolean eraseUnread(Rewriter rewriter) {
    return eraseUsersIfUnread(memref(), rewriter) && rewriter.erase(this);
  }

  static boolean eraseUsersIfUnread(Value buffer, Rewriter rewriter) {
    for (Use use = buffer.firstUse(); use != null; use = use.next()) {
      if (!(use.owner() instanceof StoreOp store
          ? store.value() != buffer
          : use.owner() instanceof DeallocOp)) {
        return false;
      }
    }
    buffer.users().forEach(rewriter::erase);
    return true;
  }
}
