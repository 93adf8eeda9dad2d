package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;

/** The same bits as another type. */
@Op("arith.bitcast")
public abstract class BitcastOp extends CastOp {
  @Override
  boolean converts(Type from, Type to) {
    return hasBits(from) && hasBits(to) && from.bitWidth() == to.bitWidth();
  }

  private static boolean hasBits(Type type) {
    return type.isSignlessInteger() || type instanceof FloatType;
  }

  @Override
  String conversion() {
    return "between signless integers and floats of one width";
  }

  @Override
  boolean takesMemRefs() {
    return true;
  }

  @Override
  public WideInt evaluate(WideInt bits) {
    return bits;
  }

  /** bitcast(bitcast(x)) → bitcast(x) */
  @Canonicalize
  @Nullable Value merge(Rewriter rewriter) {
    return in().definingOp() instanceof BitcastOp inner && inner != this
        ? Arith.bitcast(rewriter, out().type(), inner.in())
        : null;
  }
}
