package org.mlir4j.dialects.vector;

import org.mlir4j.schema.Enumeration;

/** Whether a loop of a {@link ContractionOp} stays in its result or is summed over. */
@Enumeration(attribute = "vector.iterator_type", width = 32)
public enum IteratorType {
  PARALLEL,
  REDUCTION
}
