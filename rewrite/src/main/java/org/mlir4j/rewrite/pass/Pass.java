package org.mlir4j.rewrite.pass;

import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.schema.PassDef;

/**
 * A transformation of what is inside one op. A pass is immutable, usually a record with {@link
 * PassDef}, since it may run on several isolated ops at once.
 */
@FunctionalInterface
public interface Pass {
  /**
   * Transforms the op, and touches nothing outside it. It fails by throwing an {@link
   * MlirException}.
   */
  void run(Operation op, PassContext context);

  /** The analyses that {@link PassContext#outer} must have ready when this pass is nested. */
  default List<OuterAnalysis<?>> outerAnalyses() {
    return List.of();
  }
}
