package org.mlir4j.ir.definition;

import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.TypeOf;

/** Gives one field's type from another's, for {@link TypeOf}. {@link By} has the common ones. */
@FunctionalInterface
public interface TypeFunction {
  /**
   * The derived type. The source is not verified yet: throw an {@link MlirException} if it will not
   * do.
   */
  Type apply(Type source);
}
