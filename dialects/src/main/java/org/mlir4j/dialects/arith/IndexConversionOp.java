package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** Converts between {@code index} and an integer, by truncating or extending. */
public abstract class IndexConversionOp extends CastOp {
  /** Whether an extension copies the sign bit. */
  public abstract boolean isSigned();

  @Override
  final boolean converts(Type from, Type to) {
    return from instanceof IndexType
        ? to.isSignlessInteger()
        : to instanceof IndexType && from.isSignlessInteger();
  }

  @Override
  final String conversion() {
    return "between index and a signless integer";
  }

  @Override
  final boolean takesMemRefs() {
    return true;
  }

  @Override
  public final WideInt evaluate(WideInt bits) {
    return bits.resize(to().bitWidth(), isSigned());
  }

  /** cast(cast(x : T)) : T → x, if the type between is no narrower */
  @Canonicalize
  final @Nullable Value undoCast(Rewriter rewriter) {
    return in().definingOp() instanceof IndexConversionOp inner
            && inner.isSigned() == isSigned()
            && inner.in().type() == out().type()
            && from().bitWidth() >= to().bitWidth()
        ? inner.in()
        : null;
  }

  /** cast(ext(x)) → cast(x), if both extend alike */
  @Canonicalize
  final @Nullable Value absorbExtension(Rewriter rewriter) {
    if (!(in().definingOp() instanceof ExtensionOp inner) || inner.isSigned() != isSigned()) {
      return null;
    }
    return isSigned()
        ? Arith.indexCast(rewriter, out().type(), inner.in())
        : Arith.indexCastui(rewriter, out().type(), inner.in());
  }
}
