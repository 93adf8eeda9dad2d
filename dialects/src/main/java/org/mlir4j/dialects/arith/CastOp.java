package org.mlir4j.dialects.arith;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.number.WideFloat;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Elementwise;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SameOperandsAndResultShape;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.TensorType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Converts a number, or each element, to another type. */
@Format("$in attr-dict `:` type($in) `to` type($out)")
public abstract class CastOp extends Operation
    implements Pure, Elementwise, SameOperandsAndResultShape, Cast {
  @Operand
  public abstract Value in();

  @Result
  public abstract Value out();

  /** Whether the op is for these element types. */
  abstract boolean converts(Type from, Type to);

  /** What {@link #converts} allows. It completes "it converts ...". */
  abstract String conversion();

  boolean takesMemRefs() {
    return false;
  }

  /** The op on the bits of one element, or null if it is not worked out ahead of time. */
  public abstract @Nullable WideInt evaluate(WideInt bits);

  /** The operand's element type. */
  public final Type from() {
    return in().type().elementOrSelf();
  }

  /** The result's element type. */
  public final Type to() {
    return out().type().elementOrSelf();
  }

  @Override
  protected void verifySelf() {
    Type in = in().type();
    Type out = out().type();
    if (!converts(from(), to())) {
      throw error("it converts %s, not %s to %s", conversion(), in, out);
    }
    if (in instanceof ShapedType || out instanceof ShapedType) {
      verifyContainers(in, out);
    }
  }

  private void verifyContainers(Type in, Type out) {
    if ((in instanceof BaseMemRefType || out instanceof BaseMemRefType)
        && !(takesMemRefs() && in instanceof MemRefType && out instanceof MemRefType)) {
      throw error("it cannot convert %s to %s", in, out);
    }
    if (in instanceof TensorType && in.withElementType(to()) != out) {
      throw error(
          "only the element type of a tensor may change, but it converts %s to %s", in, out);
    }
  }

  /** cast(c) → the constant */
  @Fold
  final @Nullable Attribute foldConstant() {
    return in().constant() == null ? null : Constants.map(out().type(), in(), this::evaluate);
  }

  /** A float in the result's format, or null if that cannot hold it exactly. */
  final @Nullable WideInt convertExactly(WideInt bits) {
    WideFloat value =
        WideFloat.ofBits(Constants.format(from()), bits).convertExactly(Constants.format(to()));
    return value == null ? null : value.bits();
  }

  /** Takes another operand, in place. */
  final boolean castInstead(Value source) {
    if (source == in()) {
      return false;
    }
    useAt(0).set(source);
    return true;
  }
}
