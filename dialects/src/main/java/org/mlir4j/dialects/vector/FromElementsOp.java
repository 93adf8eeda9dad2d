package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.By;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/** The vector of these elements, in row-major order. */
@Op("vector.from_elements")
@Format("$elements attr-dict `:` type($dest)")
public abstract class FromElementsOp extends Operation implements Pure {
  @Operand
  @TypeOf(value = "dest", by = By.ElementType.class)
  public abstract OperandRange elements();

  @Result(Vectors.Fixed.class)
  public abstract Value dest();

  @Override
  protected void verifySelf() {
    VectorType type = Vector.typeOf(dest());
    if (operandCount() != type.elementCount()) {
      throw error("%s has %s elements, not %s", type, type.elementCount(), operandCount());
    }
  }

  /** from_elements(to_elements(v)) → v */
  @Fold
  @Nullable Value ofElements() {
    return operandAt(0).definingOp() instanceof ToElementsOp parts
            && parts.source().type() == dest().type()
            && elements().equals(parts.elements())
        ? parts.source()
        : null;
  }

  /** from_elements(c…) → the constant */
  @Fold
  @Nullable Attribute ofConstants() {
    List<Attribute> constants = new ArrayList<>();
    for (int i = 0; i < operandCount(); i++) {
      Attribute constant = operandAt(i).constant();
      if (constant == null) {
        return null;
      }
      constants.add(constant);
    }
    return Elements.of(Vector.typeOf(dest()), constants);
  }

  /** from_elements(s, s, …) → broadcast(s) */
  @Canonicalize
  @Nullable Value toBroadcast(Rewriter rewriter) {
    for (int i = 1; i < operandCount(); i++) {
      if (operandAt(i) != operandAt(0)) {
        return null;
      }
    }
    return Vector.broadcast(rewriter, dest().type(), operandAt(0));
  }

  /** from_elements(all of v[p], in order) → shape_cast(v[p]) */
  @Canonicalize
  @Nullable Value toShapeCast(Rewriter rewriter) {
    if (!(operandAt(0).definingOp() instanceof ExtractOp first && first.isRegular())
        || VectorType.isScalable(first.source().type())) {
      return null;
    }
    long[] shape = Vector.typeOf(first.source()).shape();
    long[] start = first.staticPosition();
    int depth = shape.length;
    long count = 1;
    while (depth > 0 && start[depth - 1] == 0 && count < operandCount()) {
      count *= shape[--depth];
    }
    boolean whole = count == operandCount();
    for (int i = 0; whole && i < operandCount(); i++) {
      whole =
          operandAt(i).definingOp() instanceof ExtractOp each
              && each.source() == first.source()
              && Positions.isKnown(each.staticPosition())
              && Positions.flatten(each.staticPosition(), shape)
                  == Positions.flatten(start, shape) + i;
    }
    return whole && count > 1
        ? Vector.shapeCast(
            rewriter,
            dest().type(),
            rewriter.fold(Vector.extract(rewriter, first.source(), Arrays.copyOf(start, depth))))
        : null;
  }
}
