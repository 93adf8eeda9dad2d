package org.mlir4j.ods.irdl;

import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.schema.DialectDef;

/** Dialects described as IR. {@link #load} makes them real. */
@DialectDef("irdl")
public final class Irdl extends IrdlOps implements Dialect {
  Irdl() {}

  /**
   * Adds each {@code irdl.dialect} of a module to the module's context, or none if one has an
   * error.
   *
   * {@snippet :
   * Irdl.load(context.parse(Path.of("sig.irdl.mlir")));
   * }
   */
  public static void load(ModuleOp module) {
    module.verify();
    module.context().catalog().add(new LoadedDialects(module));
  }
}
