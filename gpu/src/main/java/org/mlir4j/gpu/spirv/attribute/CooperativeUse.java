package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** The place of a cooperative matrix in a product. */
@Enumeration(attribute = "spirv.coop_matrix_use_khr", specified = true, width = 32)
public enum CooperativeUse {
  MATRIX_A,
  MATRIX_B,
  MATRIX_ACC;

  @Override
  public String toString() {
    return CooperativeUseCases.DEFINITION.keyword(this);
  }
}
