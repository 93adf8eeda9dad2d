package org.mlir4j.linalg;

import org.mlir4j.schema.Enumeration;

/** How a named op reads an integer that it converts to the type of its output. */
@Enumeration(attribute = "linalg.type_fn", width = 32)
public enum TypeFn {
  CAST_SIGNED,
  CAST_UNSIGNED
}
