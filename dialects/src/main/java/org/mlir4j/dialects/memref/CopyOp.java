package org.mlir4j.dialects.memref;

import java.util.Arrays;
import java.util.List;
import org.mlir4j.dialects.ShapeChecks;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.SameOperandsAndResultShape;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Copies every element to a memref of the same shape. */
@Op("memref.copy")
@Format("$source `,` $target attr-dict `:` type($source) `to` type($target)")
public abstract class CopyOp extends Operation implements SameOperandsAndResultShape {
  @Operand(value = BaseMemRefType.class, effects = Effect.READ)
  public abstract Value source();

  @Operand(value = BaseMemRefType.class, effects = Effect.WRITE)
  public abstract Value target();

  @Override
  protected void verifySelf() {
    ShapeChecks.verifySameElements(
        this, (BaseMemRefType) source().type(), (BaseMemRefType) target().type());
  }

  /** copy(cast(x), y) → copy(x, y), and the same for y */
  @Fold
  boolean skipCast() {
    return skipCast(0) || skipCast(1);
  }

  private boolean skipCast(int side) {
    return operandAt(side).definingOp() instanceof CastOp cast
        && cast.onlyForgets()
        && ShapedType.haveCompatibleShapes(
            List.of(cast.source().type(), operandAt(1 - side).type()))
        && CastOp.skip(useAt(side));
  }

  /** copy(x, x), or a copy of no elements → nothing */
  @Canonicalize
  boolean eraseNoOp(Rewriter rewriter) {
    return (source() == target() || isEmpty(source()) || isEmpty(target())) && rewriter.erase(this);
  }

  private static boolean isEmpty(Value memref) {
    return memref.type() instanceof MemRefType type
        && Arrays.stream(type.shape()).anyMatch(size -> size == 0);
  }
}
