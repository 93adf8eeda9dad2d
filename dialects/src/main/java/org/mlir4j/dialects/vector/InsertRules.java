package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;

/** The folds and canonicalizations of {@link InsertOp}. */
final class InsertRules {
  private InsertRules() {}

  /** insert(x, v, []) → x */
  @Fold
  static @Nullable Value whole(InsertOp op) {
    return op.valueToStore().type() == op.result().type() ? op.valueToStore() : null;
  }

  /** insert(x, v, [%c]) → insert(x, v, [c]) */
  @Fold
  static boolean constantIndices(InsertOp op) {
    return op.operandCount() > 2
        && Positions.absorbConstants(
            op, Vector.typeOf(op.dest()), op.dynamicPosition(), op.staticPosition());
  }

  /** insert(x, insert(y, v, p), p) → insert(x, v, p) */
  @Fold
  static boolean overwrite(InsertOp op) {
    if (!(op.dest().definingOp() instanceof InsertOp earlier)
        || earlier.dest() == op.dest()
        || !Arrays.equals(earlier.staticPosition(), op.staticPosition())
        || !earlier.dynamicPosition().equals(op.dynamicPosition())) {
      return false;
    }
    op.useAt(1).set(earlier.dest());
    return true;
  }

  /** insert(x, v, [-1]) → poison; insert(c, d, p) → the constant */
  @Fold
  static @Nullable Attribute toConstant(InsertOp op) {
    long[] position = op.staticPosition();
    Attribute poison = Positions.poisonAt(op.context(), position);
    return poison != null
            || (Positions.count(op.dest().type()) > Elements.COPY_LIMIT && !op.result().hasOneUse())
        ? poison
        : Elements.replacing(op.dest(), position, op.valueToStore());
  }

  /**
   * insert(x, v, [0, …]) → broadcast(x), if x is as large as v; insert(splat(s), splat(s), p) →
   * splat(s)
   */
  @Canonicalize
  static @Nullable Value toBroadcast(InsertOp op, Rewriter rewriter) {
    if (ShapeCastOp.isValid(op.valueToStore().type(), op.result().type())) {
      return Vector.broadcast(rewriter, op.result().type(), op.valueToStore());
    }
    Value scalar = BroadcastOp.scalarOf(op.valueToStore());
    return scalar != null && scalar == BroadcastOp.scalarOf(op.dest())
        ? Vector.broadcast(rewriter, op.result().type(), scalar)
        : null;
  }

  /** a chain of inserts that sets every element → from_elements */
  @Canonicalize
  static @Nullable Value toFromElements(InsertOp op, Rewriter rewriter) {
    VectorType type = Vector.typeOf(op.result());
    List<InsertOp> chain =
        VectorType.isScalable(type) || type.elementCount() > ToElementsOp.LIMIT
            ? List.of()
            : chainEndingIn(op);
    if (chain.isEmpty()) {
      return null;
    }
    BitSet set = new BitSet();
    for (InsertOp insert : chain) {
      int start = (int) Positions.flatten(insert.staticPosition(), type.shape());
      set.set(start, start + (int) Positions.count(insert.valueToStore().type()));
    }
    if (set.cardinality() != type.elementCount()) {
      return null;
    }
    Value[] elements = new Value[set.cardinality()];
    for (InsertOp insert : chain.reversed()) {
      Value stored = insert.valueToStore();
      int next = (int) Positions.flatten(insert.staticPosition(), type.shape());
      for (Value element :
          stored.type() instanceof VectorType
              ? Vector.toElements(rewriter, stored).elements()
              : List.of(stored)) {
        elements[next++] = element;
      }
    }
    return Vector.fromElements(rewriter, type, elements);
  }

  /**
   * The inserts that lead to this one, last first; none unless it is the last, and all are at known
   * positions and have no other use.
   */
  private static List<InsertOp> chainEndingIn(InsertOp last) {
    for (Use use = last.result().firstUse(); use != null; use = use.next()) {
      if (use.owner() instanceof InsertOp && use.index() == 1) {
        return List.of();
      }
    }
    List<InsertOp> chain = new ArrayList<>();
    for (Operation op = last; op instanceof InsertOp insert; op = insert.dest().definingOp()) {
      if (!Positions.isKnown(insert.staticPosition())
          || (insert != last && !insert.result().hasOneUse())) {
        return List.of();
      }
      chain.add(insert);
    }
    return chain;
  }
}
