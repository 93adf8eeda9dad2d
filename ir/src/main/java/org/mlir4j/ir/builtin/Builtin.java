package org.mlir4j.ir.builtin;

import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.bytecode.BuiltinEncoding;
import org.mlir4j.ir.bytecode.DialectEncoding;
import org.mlir4j.ir.location.Location;
import org.mlir4j.schema.DialectDef;

/** The dialect that every context has. */
@DialectDef("builtin")
public final class Builtin extends BuiltinOps implements Dialect {
  private final DialectEncoding encoding = new BuiltinEncoding();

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

  @Override
  public DialectEncoding encoding() {
    return encoding;
  }
}
