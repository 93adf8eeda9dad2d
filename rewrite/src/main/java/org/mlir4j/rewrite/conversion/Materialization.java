package org.mlir4j.rewrite.conversion;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;

/**
 * Makes the ops that carry values from their types to others, where converted and unconverted code
 * meet.
 */
@FunctionalInterface
public interface Materialization {
  /**
   * The inputs as values of these types; or null, with nothing built, to leave it to an earlier
   * rule.
   */
  @Nullable List<Value> build(Builder builder, List<Type> types, List<Value> inputs);
}
