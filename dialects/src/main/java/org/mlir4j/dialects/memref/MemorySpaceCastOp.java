package org.mlir4j.dialects.memref;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The same memory, addressed in another memory space. */
@Op("memref.memory_space_cast")
@Format("$source attr-dict `:` type($source) `to` type($dest)")
public abstract class MemorySpaceCastOp extends Operation implements Pure, ViewLike, Cast {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Result(value = BaseMemRefType.class, label = "memspacecast")
  public abstract Value dest();

  @Override
  protected void verifySelf() {
    BaseMemRefType from = (BaseMemRefType) source().type();
    BaseMemRefType to = (BaseMemRefType) dest().type();
    if (to
        != (from instanceof MemRefType ranked
            ? ranked.withMemorySpace(to.memorySpace())
            : UnrankedMemRefType.get(from.elementType(), to.memorySpace()))) {
      throw error("%s and %s may differ only in their memory space", from, to);
    }
  }

  /** memory_space_cast(memory_space_cast(x)) → memory_space_cast(x) */
  @Fold
  boolean skipCast() {
    if (source().definingOp() instanceof MemorySpaceCastOp inner && inner.source() != source()) {
      useAt(0).set(inner.source());
      return true;
    }
    return false;
  }
}
