package com.example.toy;

import org.mlir4j.ir.Context;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.UnrankedTensorType;
import org.mlir4j.schema.DialectDef;

/** The dialect. It inherits a factory for each op. */
@DialectDef("toy")
public final class Toy extends ToyOps implements Dialect {
  Toy() {}

  /** The type of an array whose shape is not known yet. */
  static Type unshaped(Context context) {
    return UnrankedTensorType.get(context.f64());
  }

  /** The type of an array of these sizes. */
  static RankedTensorType shaped(Context context, long... shape) {
    return RankedTensorType.get(context.f64(), shape);
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
