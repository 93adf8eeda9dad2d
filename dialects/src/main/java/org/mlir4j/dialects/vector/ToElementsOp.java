package org.mlir4j.dialects.vector;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** All elements of a vector, in row-major order. */
@Op("vector.to_elements")
@Format("$source attr-dict `:` type($source)")
public abstract class ToElementsOp extends Operation implements Pure {
  /** The most results that it may have. */
  static final int LIMIT = 1 << 20;

  @Operand(VectorType.class)
  public abstract Value source();

  @Result
  public abstract List<Value> elements();

  @Override
  protected List<Type> inferResultTypes() {
    if (!(source().type() instanceof VectorType type) || type.elementCount() > LIMIT) {
      throw error("it takes a vector of at most %s elements, not %s", LIMIT, source().type());
    }
    return Collections.nCopies((int) type.elementCount(), type.elementType());
  }

  /** to_elements(from_elements(e…)) → e…; to_elements(broadcast(s)) → s, s, … */
  @Fold
  @Nullable List<Value> ofElements() {
    Value scalar = BroadcastOp.scalarOf(source());
    return scalar != null
        ? Collections.nCopies(resultCount(), scalar)
        : source().definingOp() instanceof FromElementsOp from
            ? List.copyOf(from.elements())
            : null;
  }

  /** to_elements(broadcast(v)) → those of v, repeated */
  @Canonicalize
  @Nullable List<Value> ofBroadcast(Rewriter rewriter) {
    if (!(source().definingOp() instanceof BroadcastOp broadcast
            && broadcast.source().type() instanceof VectorType from)
        || VectorType.isScalable(source().type())) {
      return null;
    }
    List<Value> parts = Vector.toElements(rewriter, broadcast.source()).elements();
    long[] shape = Vector.typeOf(source()).shape();
    List<Value> elements = new ArrayList<>();
    for (int n = 0; n < resultCount(); n++) {
      long[] position =
          Arrays.copyOfRange(
              Positions.unflatten(n, shape), shape.length - from.rank(), shape.length);
      Arrays.setAll(position, i -> position[i] % from.size(i));
      elements.add(parts.get((int) Positions.flatten(position, from.shape())));
    }
    return elements;
  }
}
