package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Along one dimension, the exponential of each element divided by the sum of those. */
@Op("linalg.softmax")
@Format(
    "attr-dict `dimension` `(` $dimension `)` `ins` `(` $input `:` type($input) `)` `outs` `(` $output `:` type($output) `)` (`->` type($result)^)?")
public abstract class SoftmaxOp extends Operation
    implements DestinationStyle, ReifiesSizes, MemoryEffects {
  @Operand(Constraints.TensorOrMemRef.class)
  public abstract Value input();

  @Operand(Constraints.TensorOrMemRef.class)
  public abstract Value output();

  @Property
  public abstract long dimension();

  @Result(RankedTensorType.class)
  public abstract List<Value> result();

  @Override
  public final Value initOf(int result) {
    return output();
  }

  @Override
  public final FoldResult resultSize(Builder builder, int result, int dimension) {
    return Linalg.size(builder, input(), dimension);
  }

  @Override
  public final List<EffectOn> memoryEffects() {
    List<EffectOn> effects = new ArrayList<>();
    if (input().type() instanceof MemRefType) {
      effects.add(new EffectOn(Effect.READ, input()));
    }
    if (output().type() instanceof MemRefType) {
      effects.add(new EffectOn(Effect.READ, output()));
      effects.add(new EffectOn(Effect.WRITE, output()));
    }
    return effects;
  }

  @Override
  protected void verifySelf() {
    StructureChecks.verifyInits(this, List.of(output()));
    ShapedType from = (ShapedType) input().type();
    if (from.elementType() != output().type().elementOrSelf()
        || !ShapedType.haveCompatibleShapes(operandTypes())) {
      throw error("%s and %s must agree in shape and element type", from, output().type());
    }
    if (dimension() < 0 || dimension() >= from.rank()) {
      throw error("%s has no dimension %s", from, dimension());
    }
  }

  /** softmax(memref.cast(x)) → softmax(x) */
  @Fold
  final boolean skipMemRefCasts() {
    return CastOp.skipAll(this);
  }

  /** softmax(cast(x)) → cast(softmax(x)) */
  @Canonicalize
  final boolean skipTensorCasts(Rewriter rewriter) {
    return StaticShapes.skipCasts(this, rewriter);
  }
}
