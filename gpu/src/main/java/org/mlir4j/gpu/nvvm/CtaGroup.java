package org.mlir4j.gpu.nvvm;

import org.mlir4j.schema.Enumeration;

/** Whether one block or a pair of them works on tensor memory. */
@Enumeration(attribute = "nvvm.cta_group", width = 32)
public enum CtaGroup {
  CTA_1,
  CTA_2;

  /** The default of a property that holds one. */
  static final String DEFAULT = "#nvvm.cta_group<cta_1>";

  int blocks() {
    return this == CTA_1 ? 1 : 2;
  }

  /** What it adds to the name of an intrinsic. */
  String suffix() {
    return ".cg" + blocks();
  }
}
