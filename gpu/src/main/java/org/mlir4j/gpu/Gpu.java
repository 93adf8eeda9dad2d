package org.mlir4j.gpu;

import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.schema.DialectDef;

/** Kernels, and the host code that launches them. */
@DialectDef("gpu")
public final class Gpu extends GpuOps implements Dialect {
  /** Marks a module that holds both kernels and their launches. */
  public static final String CONTAINER_MODULE = "gpu.container_module";

  /** Marks a function that the host can launch. */
  public static final String KERNEL = "gpu.kernel";

  private static final Set<String> KNOWN_SIZES =
      Set.of("gpu.known_block_size", "gpu.known_grid_size", "gpu.known_cluster_size");

  Gpu() {}

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    if (KNOWN_SIZES.contains(name) && !new Takes.ThreeSizes().accepts(value)) {
      throw op.error("its attribute '%s' must be an array of three i32", name);
    }
    if (name.equals(CONTAINER_MODULE) && value instanceof UnitAttr && !(op instanceof ModuleOp)) {
      throw op.error("only a module can have the attribute '%s'", name);
    }
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
