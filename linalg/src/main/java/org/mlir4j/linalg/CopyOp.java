package org.mlir4j.linalg;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Value;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Copies each element, converting it to the init's type. */
@Op("linalg.copy")
public abstract class CopyOp extends PointwiseOp {
  @Property
  public abstract @Nullable TypeFn cast();

  /** What is copied. */
  public final Value source() {
    return operandAt(0);
  }

  @Override
  final int arity() {
    return 1;
  }

  @Override
  final Value compute(Builder builder, List<Value> elements) {
    return Scalars.cast(
        builder,
        Objects.requireNonNullElse(cast(), TypeFn.CAST_SIGNED),
        elements.get(1).type(),
        elements.get(0));
  }

  /** copy(x, x) → x */
  @Canonicalize
  final boolean dropSelfCopy(Rewriter rewriter) {
    return source() == init()
        && rewriter.replace(this, resultCount() == 0 ? List.of() : List.of(source()));
  }
}
