package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** How a profile was gathered. */
@Enumeration
public enum ProfileFormat {
  @Case(keyword = "SampleProfile")
  SAMPLE_PROFILE,
  @Case(keyword = "InstrProf")
  INSTR_PROF,
  @Case(keyword = "CSInstrProf")
  CS_INSTR_PROF;

  /** How it is written. */
  public String keyword() {
    return ProfileFormatCases.DEFINITION.keyword(this);
  }
}
