package org.mlir4j.linalg;

import org.mlir4j.schema.Enumeration;

/** Whether the iterations of a loop of a {@link StructuredOp} write different elements. */
@Enumeration(attribute = "linalg.iterator_type", width = 32)
public enum IteratorType {
  PARALLEL,
  REDUCTION
}
