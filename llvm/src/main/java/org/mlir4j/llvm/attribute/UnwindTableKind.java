package org.mlir4j.llvm.attribute;

import org.mlir4j.schema.Enumeration;

/** Which unwind tables a function needs. */
@Enumeration(attribute = "llvm.uwtableKind")
public enum UnwindTableKind {
  NONE,
  SYNC,
  ASYNC;
}
