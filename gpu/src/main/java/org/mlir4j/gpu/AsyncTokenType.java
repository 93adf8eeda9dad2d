package org.mlir4j.gpu;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.DialectType;
import org.mlir4j.schema.TypeDef;

/** Stands for the end of some work on the device. */
@TypeDef("gpu.async.token")
public abstract class AsyncTokenType extends DialectType {
  /** The type. */
  public static AsyncTokenType get(Context context) {
    return (AsyncTokenType) context.typeDefinition("gpu.async.token").get();
  }
}
