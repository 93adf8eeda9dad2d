package org.mlir4j.linalg.bufferization;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Puts the elements of a tensor in a given memref, or in the buffer of a given tensor. */
@Op("bufferization.materialize_in_destination")
@Format(
    "$source `in` (`restrict` $restrict^)? (`writable` $writable^)? $dest attr-dict `:` functional-type(operands, results)")
public abstract class MaterializeInDestinationOp extends Operation
    implements DestinationStyle, MemoryEffects {
  @Operand(TensorType.class)
  public abstract Value source();

  @Operand(ShapedType.class)
  public abstract Value dest();

  @Property
  public abstract boolean restrict();

  public abstract void setRestrict(boolean restrict);

  @Property
  public abstract boolean writable();

  @Result(TensorType.class)
  public abstract @Nullable Value result();

  @Override
  public Value initOf(int result) {
    return dest();
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return dest().type() instanceof BaseMemRefType
        ? List.of(new EffectOn(Effect.WRITE, dest()))
        : List.of();
  }

  @Override
  protected void verifySelf() {
    ShapedType from = (ShapedType) source().type();
    ShapedType to = (ShapedType) dest().type();
    ShapeChecks.verifySameElements(this, from, to);
    if (to instanceof BaseMemRefType) {
      if (resultCount() != 0 || !writable()) {
        throw error("with a memref as destination it must be 'writable' and have no result");
      }
    } else if (!(to instanceof TensorType)) {
      throw error("its destination must be a tensor or a memref, not %s", to);
    } else if (resultCount() != 1 || resultAt(0).type() != to) {
      throw error("it must have one result, of type %s", to);
    } else if (restrict() || writable()) {
      throw error("'restrict' and 'writable' are only for a memref as destination");
    }
    if (from.hasRank() != to.hasRank() || !ShapedType.haveCompatibleShapes(List.of(from, to))) {
      throw error("%s does not have the shape of %s", from, to);
    }
  }
}
