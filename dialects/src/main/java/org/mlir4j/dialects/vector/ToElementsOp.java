package org.mlir4j.dialects.vector;

import java.util.Collections;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** All elements of a vector, in row-major order. */
@Op("vector.to_elements")
@Format("$source attr-dict `:` type($source)")
public abstract class ToElementsOp extends Operation implements Pure {
  /** The most results that it may have. */
  private static final int LIMIT = 1 << 20;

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
}
