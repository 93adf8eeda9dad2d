package org.mlir4j.dialects.dlti;

import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.schema.DialectDef;

/** Data layout and target information. */
@DialectDef("dlti")
public final class Dlti extends DltiOps implements Dialect {
  /** The name under which an op holds its {@link DataLayoutSpecAttr}. */
  public static final String DATA_LAYOUT = "dlti.dl_spec";

  private static final Set<String> OP_ATTRIBUTES =
      Set.of(DATA_LAYOUT, "dlti.map", "dlti.target_system_spec");

  Dlti() {}

  @Override
  public void verifyAttribute(Operation op, String name, Attribute value) {
    if (!OP_ATTRIBUTES.contains(name)) {
      throw op.error("dlti has no attribute '%s' for ops", name);
    }
    if (!(value instanceof EntriesAttr entries && entries.definition().name().equals(name))) {
      throw op.error("its attribute '%s' must be a #%s", name, name);
    }
    if (op instanceof ModuleOp module && value instanceof DataLayoutSpecAttr spec) {
      ModuleLayout.verify(module, spec);
    }
  }
}
