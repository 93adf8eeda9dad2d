package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How a matrix lies in memory. */
@Enumeration(attribute = "spirv.matrixLayout", specified = true, width = 32)
public enum MatrixLayout {
  COLUMN_MAJOR,
  ROW_MAJOR,
  PACKED_A,
  PACKED_B;

  @Override
  public String toString() {
    return MatrixLayoutCases.DEFINITION.keyword(this);
  }
}
