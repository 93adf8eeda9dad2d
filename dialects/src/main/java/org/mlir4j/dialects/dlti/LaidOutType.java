package org.mlir4j.dialects.dlti;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;

/** A dialect's type that may be a key in the data layout of a module. */
public interface LaidOutType {
  /** Throws an {@link MlirException} unless this is a layout for the type. */
  void verifyLayout(Attribute layout);
}
