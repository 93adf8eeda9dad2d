package org.mlir4j.linalg.shape;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Cast;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops that make, convert and combine sizes. */
public final class Sizes {
  private Sizes() {}

  static Attribute constant(Context context, long size) {
    return IntegerAttr.get(context.index(), size);
  }

  /** A size that is known at compile time. */
  @Op("shape.const_size")
  @Format("$value attr-dict")
  public abstract static class ConstSizeOp extends Operation implements ConstantLike {
    @Property(As.Index.class)
    public abstract long value();

    @Result(Kinds.OnlySize.class)
    public abstract Value result();

    @Override
    public String resultLabel(int index) {
      return "c" + value();
    }
  }

  /** An index as a size. */
  @Op("shape.index_to_size")
  @Format("$arg attr-dict")
  public abstract static class IndexToSizeOp extends Operation implements Pure {
    @Operand(Is.Index.class)
    public abstract Value arg();

    @Result(Kinds.OnlySize.class)
    public abstract Value result();

    /** index_to_size(c) → c */
    @Fold
    @Nullable Attribute foldConstant() {
      return arg().constant();
    }

    /** index_to_size(size_to_index(s)) → s */
    @Canonicalize
    @Nullable Value cancel(Rewriter rewriter) {
      return arg().definingOp() instanceof SizeToIndexOp inner
              && inner.arg().type() == result().type()
          ? inner.arg()
          : null;
    }
  }

  /** A size, which must be known and no error, as an index. */
  @Op("shape.size_to_index")
  @Format("$arg attr-dict `:` type($arg)")
  public abstract static class SizeToIndexOp extends Operation implements Pure, Cast {
    @Operand(Kinds.AnySize.class)
    public abstract Value arg();

    @Result(Is.Index.class)
    public abstract Value result();

    /** size_to_index(c) → c */
    @Fold
    @Nullable Attribute foldConstant() {
      return arg().constant();
    }

    /** size_to_index(index_to_size(i)) → i */
    @Canonicalize
    @Nullable Value cancel(Rewriter rewriter) {
      return arg().definingOp() instanceof IndexToSizeOp inner ? inner.arg() : null;
    }
  }

  /** Two sizes give a third. */
  @Format("$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")
  public abstract static class BinaryOp extends Operation implements Pure {
    @Operand(Kinds.AnySize.class)
    public abstract Value lhs();

    @Operand(Kinds.AnySize.class)
    public abstract Value rhs();

    @Result(Kinds.AnySize.class)
    public abstract Value result();

    /** The op on two constants, unless it is not defined for them. */
    abstract @Nullable Long evaluate(long a, long b);

    @Override
    protected void verifySelf() {
      Kinds.verifyPassesErrors(this);
    }

    /** c ∘ d → its value */
    @Fold
    @Nullable Attribute foldConstants() {
      Long a = lhs().constantLong();
      Long b = rhs().constantLong();
      Long value = a == null || b == null ? null : evaluate(a, b);
      return value == null ? null : constant(context(), value);
    }
  }

  /** The sum of two sizes. */
  @Op("shape.add")
  public abstract static class AddOp extends BinaryOp implements Commutative {
    @Override
    Long evaluate(long a, long b) {
      return a + b;
    }

    /** x + 0 → x */
    @Fold
    @Nullable Value dropZero() {
      return rhs().isZero() && lhs().type() == result().type() ? lhs() : null;
    }
  }

  /** The product of two sizes. */
  @Op("shape.mul")
  public abstract static class MulOp extends BinaryOp implements Commutative {
    @Override
    Long evaluate(long a, long b) {
      return a * b;
    }
  }

  /** The quotient of two sizes, rounded down. */
  @Op("shape.div")
  public abstract static class DivOp extends BinaryOp {
    @Override
    @Nullable Long evaluate(long a, long b) {
      return b == 0 ? null : Math.floorDiv(a, b);
    }
  }
}
