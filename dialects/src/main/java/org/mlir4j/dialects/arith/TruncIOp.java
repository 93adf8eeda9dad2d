package org.mlir4j.dialects.arith;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The low bits of an integer. */
@Op("arith.trunci")
@Format("$in (`overflow` `` $overflowFlags^)? attr-dict `:` type($in) `to` type($out)")
public abstract class TruncIOp extends CastOp {
  @Property(byDefault = IntegerOverflow.NONE)
  public abstract Set<IntegerOverflow> overflowFlags();

  abstract void setOverflowFlags(Set<IntegerOverflow> flags);

  @Override
  boolean converts(Type from, Type to) {
    return from.isSignlessInteger() && to.isSignlessInteger() && from.bitWidth() > to.bitWidth();
  }

  @Override
  String conversion() {
    return "a signless integer to a narrower one";
  }

  @Override
  public WideInt evaluate(WideInt bits) {
    return bits.truncate(to().bitWidth());
  }

  /** trunci(ext(x : T)) : T → x */
  @Fold
  @Nullable Value undoExtension() {
    return in().definingOp() instanceof ExtensionOp inner && inner.from() == to()
        ? inner.in()
        : null;
  }

  /** trunci(ext(x)) → trunci(x), if x is wider than the result; trunci(trunci(x)) → trunci(x) */
  @Fold
  boolean skipCast() {
    if (in().definingOp() instanceof TruncIOp inner) {
      Set<IntegerOverflow> flags = overflowFlags();
      flags.retainAll(inner.overflowFlags());
      setOverflowFlags(flags);
      return castInstead(inner.in());
    }
    return in().definingOp() instanceof ExtensionOp inner
        && inner.from().bitWidth() > to().bitWidth()
        && castInstead(inner.in());
  }

  /** trunci(ext(x)) → ext(x), if x is narrower than the result */
  @Canonicalize
  @Nullable Value shortenExtension(Rewriter rewriter) {
    return in().definingOp() instanceof ExtensionOp inner
            && inner.from().bitWidth() < to().bitWidth()
        ? inner.extend(rewriter, out().type(), inner.in())
        : null;
  }

  /** trunci(shrsi(x, c)) → trunci(shrui(x, c)), if c bits are cut off */
  @Canonicalize
  @Nullable Value ignoreSignFill(Rewriter rewriter) {
    if (!(in().definingOp() instanceof ShRSIOp shift)) {
      return null;
    }
    WideInt amount = shift.rhs().constantInteger();
    if (amount == null
        || amount.unsignedValueAtMost(from().bitWidth()) != from().bitWidth() - to().bitWidth()) {
      return null;
    }
    // The bits that are cut off become zeros, which breaks a signed promise.
    Set<IntegerOverflow> flags = overflowFlags();
    flags.remove(IntegerOverflow.NSW);
    return Arith.trunci(
        rewriter,
        out().type(),
        Arith.shrui(rewriter, shift.lhs(), shift.rhs(), shift.isExact()),
        flags);
  }
}
