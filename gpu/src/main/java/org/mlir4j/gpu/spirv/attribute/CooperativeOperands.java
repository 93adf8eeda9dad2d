package org.mlir4j.gpu.spirv.attribute;

import org.mlir4j.schema.Enumeration;

/** How a product of cooperative matrices treats integers. */
@Enumeration(
    attribute = "spirv.cooperative_matrix_operands_khr",
    specified = true,
    width = 32,
    flags = true,
    none = "None",
    separator = "|")
public enum CooperativeOperands {
  A_SIGNED,
  B_SIGNED,
  C_SIGNED,
  RESULT_SIGNED,
  ACC_SAT;

  @Override
  public String toString() {
    return CooperativeOperandsCases.DEFINITION.keyword(this);
  }
}
