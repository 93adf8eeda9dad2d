package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Property;

/** One setting of a module. */
@AttributeDef("llvm.mlir.module_flag")
public abstract class ModuleFlagAttr extends DialectAttribute {

  @Property
  public abstract ModuleFlagBehavior behavior();

  @Property
  public abstract String key();

  @Property
  public abstract Attribute value();

  @Override
  public void verifySelf() {
    boolean fits =
        switch (key()) {
          case "CG Profile" ->
              value() instanceof ArrayAttr list
                  && list.elements().stream().allMatch(CallGraphEntryAttr.class::isInstance);
          case "ProfileSummary" -> value() instanceof ProfileSummaryAttr;
          default -> value() instanceof IntegerAttr || value() instanceof StringAttr;
        };
    if (!fits) {
      throw MlirException.of(
          "flag \"%s\" cannot be %s; \"CG Profile\" takes a list of #llvm.cgprofile_entry, \"ProfileSummary\" a #llvm.profile_summary, and others an integer or a string",
          key(), value());
    }
  }
}
