package org.mlir4j.ir.builtin;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.location.Location;
import org.mlir4j.schema.DialectDef;

/** The dialect that every context has. */
@DialectDef("builtin")
public final class Builtin extends BuiltinOps implements Dialect {
  Builtin() {}

  /** A new, empty module. */
  public static ModuleOp module(Location location) {
    ModuleOp module = module(new Builder(location.context()).locateAt(location));
    module.bodyRegion().addBlock();
    return module;
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
