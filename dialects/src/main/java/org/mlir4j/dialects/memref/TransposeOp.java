package org.mlir4j.dialects.memref;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.ViewLike;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A view with the dimensions in another order. */
@Op("memref.transpose")
@Format(
    value = "$in custom<Permutation>($permutation) attr-dict `:` type($in) `to` type($result)",
    custom = TransposeOp.Permutation.class)
public abstract class TransposeOp extends Operation implements Pure, ViewLike {
  @Operand(Constraints.Strided.class)
  public abstract Value in();

  @Property
  public abstract AffineMap permutation();

  @Result(value = Constraints.Strided.class, label = "transpose")
  public abstract Value result();

  abstract void setPermutation(AffineMap permutation);

  /** A map without {@code affine_map<>} around it. */
  static final class Permutation implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      arguments.setAttribute(0, AffineMapAttr.get(in.context(), in.bareAffineMap()));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      out.print(((TransposeOp) arguments.op()).permutation().toString());
    }
  }

  @Override
  protected void verifySelf() {
    MemRefType from = MemRef.typeOf(in());
    MemRefType to = MemRef.typeOf(result());
    if (!permutation().isPermutation() || permutation().dimCount() != from.rank()) {
      throw error("%s is not a permutation of %s dimension(s)", permutation(), from.rank());
    }
    StridedLayoutAttr layout = Constraints.strided(from);
    MemRefType expected =
        MemRefType.get(
            from.elementType(),
            permuted(from.shape()),
            StridedLayoutAttr.get(context(), layout.offset(), permuted(layout.strides())),
            from.memorySpace());
    if (to.withLayout(to.strided()) != expected) {
      throw error("the result must be laid out as %s, not as %s", expected, to);
    }
  }

  private long[] permuted(long[] values) {
    AffineMap permutation = permutation();
    long[] permuted = new long[values.length];
    for (int i = 0; i < permuted.length; i++) {
      permuted[i] = values[permutation.dimPosition(i)];
    }
    return permuted;
  }

  /** transpose(x, identity) → x */
  @Fold
  @Nullable Value dropIdentity() {
    return permutation().isIdentity() && in().type() == result().type() ? in() : null;
  }

  /** transpose(transpose(x, p), q) → transpose(x, q ∘ p) */
  @Fold
  boolean compose() {
    if (!(in().definingOp() instanceof TransposeOp inner) || inner.in() == in()) {
      return false;
    }
    setPermutation(permutation().compose(inner.permutation()));
    useAt(0).set(inner.in());
    return true;
  }
}
