package org.mlir4j.gpu;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Copies between buffers of the host or the device. */
@Op("gpu.memcpy")
@Format(
    value = AsyncDependencies.FORMAT + "$dst `,` $src `:` type($dst) `,` type($src) attr-dict",
    custom = AsyncDependencies.class)
public abstract class MemcpyOp extends CommandOp {
  @Operand(value = MemRefType.class, effects = Effect.WRITE)
  public abstract Value dst();

  @Operand(value = MemRefType.class, effects = Effect.READ)
  public abstract Value src();

  @Override
  protected void verifySelf() {
    if (dst().type().elementOrSelf() != src().type().elementOrSelf()
        || !ShapedType.haveCompatibleShapes(List.of(dst().type(), src().type()))) {
      throw error("%s cannot be copied to %s", src().type(), dst().type());
    }
  }

  /** memcpy(cast(x)) → memcpy(x) */
  @Fold
  boolean skipCasts() {
    return org.mlir4j.dialects.memref.CastOp.skipAll(this);
  }

  /** a copy to a new buffer that is only freed → nothing */
  @Canonicalize
  boolean eraseUnread(Rewriter rewriter) {
    Operation source = dst().definingOp();
    if (source == null
        || !Effects.isOnly(source, Effect.ALLOCATE, dst())
        || asyncDependencies().size() != resultCount()) {
      return false;
    }
    for (Use use = dst().firstUse(); use != null; use = use.next()) {
      if (use.owner() != this && !Effects.isOnly(use.owner(), Effect.FREE, dst())) {
        return false;
      }
    }
    return rewriter.replace(this, List.copyOf(asyncDependencies()));
  }
}
