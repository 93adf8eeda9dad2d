package org.mlir4j.gpu.nvvm;

import org.mlir4j.schema.Enumeration;

/** The threads that an access or a fence is ordered with. */
@Enumeration(attribute = "nvvm.mem_scope", width = 32)
public enum MemScope {
  CTA,
  CLUSTER,
  GPU,
  SYS
}
