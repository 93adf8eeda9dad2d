package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.llvm.attribute.ModuleFlagAttr;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The settings of the module. */
@Op("llvm.module_flags")
@Format("$flags attr-dict")
public abstract class ModuleFlagsOp extends Operation {

  @Property
  public abstract List<ModuleFlagAttr> flags();

  @Override
  protected void verifySelf() {
    Llvm.verifyInModule(this);
  }
}
