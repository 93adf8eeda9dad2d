package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.schema.Property;

/** Functions that run, by priority, when the program starts or ends. */
public abstract class StructorsOp extends Operation implements SymbolUser {

  @Property
  public abstract List<Integer> priorities();

  @Property
  public abstract ArrayAttr data();

  /** The functions. */
  public abstract List<SymbolRefAttr> functions();

  @Override
  protected void verifySelf() {
    if (functions().size() != priorities().size() || functions().size() != data().size()) {
      throw error(
          "it needs a priority and data for each of its %s function(s)", functions().size());
    }
    for (Attribute each : data().elements()) {
      if (!(each instanceof ZeroAttr || (each instanceof SymbolRefAttr name && name.isFlat()))) {
        throw error("its data must be symbols or #llvm.zero, not %s", each);
      }
    }
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    for (SymbolRefAttr name : functions()) {
      if (!(tables.resolve(this, name) instanceof LLVMFuncOp function)
          || function.isDeclaration()) {
        throw error("%s must be an llvm function that is defined here", name);
      }
    }
  }
}
