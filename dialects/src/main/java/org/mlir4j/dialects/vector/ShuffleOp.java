package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.ub.PoisonAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Picks rows of two vectors, numbered through the first and then the second. Row -1 is poison. */
@Op("vector.shuffle")
@Format("operands $mask attr-dict `:` type(operands)")
public abstract class ShuffleOp extends Operation implements Pure {
  @Operand(Vectors.Fixed.class)
  public abstract Value v1();

  @Operand(Vectors.Fixed.class)
  public abstract Value v2();

  @Property
  public abstract long[] mask();

  @Result(RankedVector.class)
  public abstract Value vector();

  /** How many rows an operand has. */
  public static long rowCount(Value operand) {
    VectorType type = Vector.typeOf(operand);
    return type.rank() == 0 ? 1 : type.size(0);
  }

  @Override
  protected List<Type> inferResultTypes() {
    if (!(v1().type() instanceof VectorType first) || mask().length == 0) {
      throw error("it needs vectors, and a mask that is not empty");
    }
    long[] shape = Arrays.copyOf(first.shape(), Math.max(first.rank(), 1));
    shape[0] = mask().length;
    return List.of(first.withShape(shape));
  }

  @Override
  protected void verifySelf() {
    VectorType first = Vector.typeOf(v1());
    VectorType second = Vector.typeOf(v2());
    if (first.rank() != second.rank()
        || Positions.partType(first, 1) != Positions.partType(second, 1)) {
      throw error("%s and %s may differ only in their first size", first, second);
    }
    long rows = rowCount(v1()) + rowCount(v2());
    for (long row : mask()) {
      if (row < Positions.POISON || row >= rows) {
        throw error("its operands have %s rows, so there is no row %s", rows, row);
      }
    }
  }

  /** shuffle(a, b)[the rows of a] → a, and likewise b */
  @Fold
  @Nullable Value wholeOperand() {
    long[] mask = mask();
    for (int i = 1; i < mask.length; i++) {
      if (mask[i] != mask[0] + i) {
        return null;
      }
    }
    Value whole = mask[0] == 0 ? v1() : mask[0] == rowCount(v1()) ? v2() : null;
    return whole != null && whole.type() == vector().type() ? whole : null;
  }

  /** shuffle(c, d) → the constant, in which poison becomes the first element there is */
  @Fold
  @Nullable Attribute ofConstants() {
    Attribute first = v1().constant();
    Attribute second = v2().constant();
    if (first instanceof PoisonAttr && second instanceof PoisonAttr) {
      return first;
    }
    DenseElementsAttr any =
        first instanceof DenseElementsAttr dense
            ? dense
            : second instanceof DenseElementsAttr dense ? dense : null;
    if (any == null
        || any.type().rank() != 1
        || !isDenseOrPoison(first)
        || !isDenseOrPoison(second)) {
      return null;
    }
    long split = rowCount(v1());
    List<Attribute> picked = new ArrayList<>();
    for (long row : mask()) {
      picked.add(
          row >= 0 && (row < split ? first : second) instanceof DenseElementsAttr from
              ? from.elementAt(row < split ? row : row - split)
              : any.elementAt(0));
    }
    return Elements.of(Vector.typeOf(vector()), picked);
  }

  private static boolean isDenseOrPoison(@Nullable Attribute constant) {
    return constant instanceof DenseElementsAttr || constant instanceof PoisonAttr;
  }

  /** shuffle(broadcast(s), broadcast(s)) → broadcast(s) */
  @Canonicalize
  @Nullable Value ofSplats(Rewriter rewriter) {
    Value scalar = BroadcastOp.scalarOf(v1());
    return scalar != null && scalar == BroadcastOp.scalarOf(v2())
        ? Vector.broadcast(rewriter, vector().type(), scalar)
        : null;
  }

  /** shuffle(a, b)[0, n, 1, n + 1, …] → interleave(a, b) */
  @Canonicalize
  @Nullable Value toInterleave(Rewriter rewriter) {
    long[] mask = mask();
    long rows = rowCount(v1());
    boolean alternates =
        Vector.rankOf(v1().type()) <= 1 && v1().type() == v2().type() && mask.length == 2 * rows;
    for (int i = 0; alternates && i < mask.length; i++) {
      alternates = mask[i] == i / 2 + (i % 2) * rows;
    }
    return alternates ? Vector.interleave(rewriter, v1(), v2()) : null;
  }

  /** shuffle(a, b)[0] → broadcast(a), for vectors of rank 0 */
  @Canonicalize
  @Nullable Value ofRankZero(Rewriter rewriter) {
    return Vector.rankOf(v1().type()) == 0 && mask().length == 1
        ? Vector.broadcast(rewriter, vector().type(), mask()[0] == 0 ? v1() : v2())
        : null;
  }
}
