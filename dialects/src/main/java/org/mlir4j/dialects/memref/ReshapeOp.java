package org.mlir4j.dialects.memref;

import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.AlwaysSpeculatable;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A view of a row-major buffer with the shape that another buffer holds. */
@Op("memref.reshape")
@Format("$source `(` $shape `)` attr-dict `:` functional-type(operands, results)")
public abstract class ReshapeOp extends Operation implements ViewLike, AlwaysSpeculatable {
  @Operand(BaseMemRefType.class)
  public abstract Value source();

  @Operand(value = Constraints.OneDimensional.class, effects = Effect.READ)
  public abstract Value shape();

  @Result(value = BaseMemRefType.class, label = "reshape")
  public abstract Value result();

  /** Reads the size of one dimension, as an index, from the shape. */
  public final Value readSize(Builder builder, Value dimension) {
    Value size = MemRef.load(builder, shape(), dimension);
    return size.type() instanceof IndexType
        ? size
        : Arith.indexCast(builder, context().index(), size);
  }

  @Override
  protected void verifySelf() {
    MemRefType sizes = MemRef.typeOf(shape());
    if (!sizes.elementType().isSignlessInteger() && !(sizes.elementType() instanceof IndexType)) {
      throw error("the shape must hold signless integers or indices, not %s", sizes.elementType());
    }
    ShapeChecks.verifySameElements(
        this, (BaseMemRefType) source().type(), (BaseMemRefType) result().type());
    Constraints.verifyIdentityLayout(this, source().type());
    Constraints.verifyIdentityLayout(this, result().type());
    if (result().type() instanceof MemRefType type && type.rank() != sizes.size(0)) {
      throw error("%s needs a shape of exactly %s size(s), not %s", type, type.rank(), sizes);
    }
  }
}
