package org.mlir4j.linalg.shape;

import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Commutative;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops that make shapes from other shapes. */
public final class Combinations {
  private Combinations() {}

  /** The extents of one shape, and then those of another. */
  @Op("shape.concat")
  @Format("$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")
  public abstract static class ConcatOp extends Operation implements Pure {
    @Operand(Kinds.AnyShape.class)
    public abstract Value lhs();

    @Operand(Kinds.AnyShape.class)
    public abstract Value rhs();

    @Result(Kinds.AnyShape.class)
    public abstract Value result();

    /** concat([a], [b]) → [a, b] */
    @Fold
    @Nullable Attribute foldConstants() {
      long[] a = Extents.of(lhs());
      long[] b = Extents.of(rhs());
      return a == null || b == null
          ? null
          : Extents.attribute(
              context(), LongStream.concat(Arrays.stream(a), Arrays.stream(b)).toArray());
    }
  }

  /** The extents before a position, and the others. A negative position counts from the end. */
  @Op("shape.split_at")
  public abstract static class SplitAtOp extends Operation implements Pure {
    @Operand(Kinds.AnyShape.class)
    public abstract Value operand();

    @Operand(Kinds.AnySize.class)
    public abstract Value index();

    @Result(value = Kinds.AnyShape.class, label = "head")
    public abstract Value head();

    @Result(value = Kinds.AnyShape.class, label = "tail")
    public abstract Value tail();

    /** split_at([a, b], 1) → [a], [b] */
    @Fold
    @Nullable List<Attribute> foldConstants() {
      long[] all = Extents.of(operand());
      Long index = index().constantLong();
      if (all == null || index == null || index < -all.length || index > all.length) {
        return null;
      }
      int at = index.intValue() + (index < 0 ? all.length : 0);
      return List.of(
          Extents.attribute(context(), Arrays.copyOf(all, at)),
          Extents.attribute(context(), Arrays.copyOfRange(all, at, all.length)));
    }
  }

  /** A shape that takes each extent from any of several that agree. */
  @Op("shape.any")
  @Format("$inputs attr-dict `:` type($inputs) `->` type($result)")
  public abstract static class AnyOp extends Operation implements Pure, Commutative {
    @Operand(Kinds.AnyShape.class)
    public abstract OperandRange inputs();

    @Result(Kinds.AnyShape.class)
    public abstract Value result();

    /** any(x, c) → c */
    @Fold
    @Nullable Attribute pickConstant() {
      return inputs().isEmpty() ? null : inputs().getLast().constant();
    }
  }

  /** The larger or smaller of two sizes, or of two shapes extent by extent. */
  @Format("$lhs `,` $rhs attr-dict `:` type($lhs) `,` type($rhs) `->` type($result)")
  public abstract static class ExtremeOp extends Operation implements Pure, Commutative {
    @Operand(Kinds.ShapeOrSize.class)
    public abstract Value lhs();

    @Operand(Kinds.ShapeOrSize.class)
    public abstract Value rhs();

    @Result(Kinds.ShapeOrSize.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      Type expected = lhs().type() == rhs().type() ? lhs().type() : Shape.sizeType(context());
      if (result().type() != expected) {
        throw error("its result should be %s, not %s", expected, result().type());
      }
    }

    /** x ∘ x → x */
    @Fold
    @Nullable Value dropTwin() {
      return lhs() == rhs() ? lhs() : null;
    }
  }

  /** The maximum. */
  @Op("shape.max")
  public abstract static class MaxOp extends ExtremeOp {}

  /** The minimum. */
  @Op("shape.min")
  public abstract static class MinOp extends ExtremeOp {}

  /** All that is known of two shapes or sizes that should be equal, or an error if they are not. */
  @Op("shape.meet")
  @Format(
      "$arg0 `,` $arg1 (`,` `error` `=` $error^)? attr-dict `:` type($arg0) `,` type($arg1) `->` type($result)")
  public abstract static class MeetOp extends Operation implements Commutative {
    @Operand(Kinds.AnyShapeOrSize.class)
    public abstract Value arg0();

    @Operand(Kinds.AnyShapeOrSize.class)
    public abstract Value arg1();

    @Property(name = "error")
    public abstract @Nullable String message();

    @Result(Kinds.AnyShapeOrSize.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      List<Value> all = List.of(arg0(), arg1(), result());
      if (all.stream().map(each -> new Kinds.AnySize().accepts(each.type())).distinct().count()
          > 1) {
        throw error("it mixes shapes and sizes");
      }
      if (all.stream().mapToLong(Extents::rankOf).filter(rank -> rank >= 0).distinct().count()
          > 1) {
        throw error("its shapes have different ranks");
      }
    }
  }
}
