package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.Alignment;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Frees a buffer, and gives one of another length that starts with the same elements. */
@Op("memref.realloc")
@Format("$source (`(` $dynamicResultSize^ `)`)? attr-dict `:` type($source) `to` type($result)")
public abstract class ReallocOp extends Operation {
  @Operand(value = Constraints.OneDimensional.class, effects = Effect.FREE)
  public abstract Value source();

  @Operand(Is.Index.class)
  public abstract @Nullable Value dynamicResultSize();

  @Property(Alignment.class)
  public abstract @Nullable Long alignment();

  @Result(value = Constraints.OneDimensional.class, effects = Effect.ALLOCATE)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    MemRefType from = MemRef.typeOf(source());
    MemRefType to = MemRef.typeOf(result());
    Constraints.verifyIdentityLayout(this, from);
    Constraints.verifyIdentityLayout(this, to);
    Constraints.verifySameSpace(this, from, to);
    ShapeChecks.verifySameElements(this, from, to);
    ShapeChecks.verifyDynamicSizes(this, to, operandCount() - 1);
  }

  /** realloc(x) that is only stored to and freed → dealloc(x) */
  @Canonicalize
  boolean eraseUnread(Rewriter rewriter) {
    if (!AllocLikeOp.eraseUsersIfUnread(result(), rewriter)) {
      return false;
    }
    MemRef.dealloc(rewriter, source());
    return rewriter.erase(this);
  }
}
