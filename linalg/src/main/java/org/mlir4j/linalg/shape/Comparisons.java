package org.mlir4j.linalg.shape;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The ops that test shapes, and those that demand that a test holds. */
public final class Comparisons {
  private Comparisons() {}

  private static @Nullable Attribute trueIf(Operation op, boolean holds) {
    return holds ? IntegerAttr.ofBool(op.context(), true) : null;
  }

  /** Whether shapes are equal. */
  @Op("shape.shape_eq")
  @Format("$shapes attr-dict `:` type($shapes)")
  public abstract static class ShapeEqOp extends ShapeListOp implements Pure {
    @Result(Is.I1.class)
    public abstract Value result();

    /** shape_eq(c, d) → whether they are */
    @Fold
    @Nullable Attribute foldConstants() {
      Boolean equal = Extents.areEqual(shapes());
      return equal == null ? null : IntegerAttr.ofBool(context(), equal);
    }
  }

  /** Whether shapes broadcast to a common one. */
  @Op("shape.is_broadcastable")
  @Format("$shapes attr-dict `:` type($shapes)")
  public abstract static class IsBroadcastableOp extends ShapeListOp {
    @Result(Is.I1.class)
    public abstract Value result();

    /** is_broadcastable(x) → true */
    @Fold
    @Nullable Attribute foldOnly() {
      return trueIf(this, operandCount() < 2);
    }

    /** is_broadcastable(x, x, y) → is_broadcastable(x, y) */
    @Canonicalize
    boolean dropRepeats(Rewriter rewriter) {
      return assign(rewriter, shapes().stream().distinct().toList());
    }
  }

  /** Demands that shapes broadcast to a common one. */
  @Op("shape.cstr_broadcastable")
  @Format("$shapes attr-dict `:` type($shapes)")
  public abstract static class CstrBroadcastableOp extends ShapeListOp {
    @Result(Kinds.Witness.class)
    public abstract Value result();

    @Override
    protected void verifySelf() {
      if (operandCount() < 2) {
        throw error("it needs at least two shapes");
      }
    }

    /** cstr_broadcastable(x, []) → true, and likewise where the known extents settle it */
    @Fold
    @Nullable Attribute foldKnown() {
      return trueIf(
          this,
          shapes().stream()
                      .map(Extents::of)
                      .filter(extents -> extents == null || extents.length > 0)
                      .count()
                  < 2
              || Extents.broadcast(shapes(), Extents::partlyKnown) != null);
    }

    /** cstr_broadcastable(x, x, [], cast(y)) → cstr_broadcastable(x, y), or true if one is left */
    @Canonicalize
    boolean dropIdle(Rewriter rewriter) {
      List<Value> shapes = broadcastShapes();
      return shapes.size() < 2
          ? rewriter.replace(this, Shape.constWitness(rewriter, true))
          : assign(rewriter, shapes);
    }
  }

  /** Demands that shapes are equal. */
  @Op("shape.cstr_eq")
  @Format("$shapes attr-dict `:` type($shapes)")
  public abstract static class CstrEqOp extends ShapeListOp {
    @Result(Kinds.Witness.class)
    public abstract Value result();

    /** cstr_eq(c, c) → true */
    @Fold
    @Nullable Attribute foldConstants() {
      return trueIf(this, Objects.equals(Extents.areEqual(shapes()), true));
    }

    /** cstr_eq(x, x) → true */
    @Canonicalize
    @Nullable Value foldTwins(Rewriter rewriter) {
      return shapes().stream().distinct().count() < 2 ? Shape.constWitness(rewriter, true) : null;
    }
  }

  /** Demands that a condition holds. */
  @Op("shape.cstr_require")
  @Format("$pred `,` $msg attr-dict")
  public abstract static class CstrRequireOp extends Operation {
    @Operand(Is.I1.class)
    public abstract Value pred();

    @Property
    public abstract String msg();

    @Result(Kinds.Witness.class)
    public abstract Value result();

    /** cstr_require(c) → c */
    @Fold
    @Nullable Attribute foldConstant() {
      return pred().constant();
    }
  }
}
