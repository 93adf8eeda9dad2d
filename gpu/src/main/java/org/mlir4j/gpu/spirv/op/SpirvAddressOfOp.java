package org.mlir4j.gpu.spirv.op;

import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The pointer to a global variable. */
@Op("spirv.mlir.addressof")
@Format("$variable attr-dict `:` type($pointer)")
public abstract class SpirvAddressOfOp extends SpirvOp
    implements Pure, InFunctionScope, SymbolUser {
  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr variable();

  @Result(Takes.Pointer.class)
  public abstract Value pointer();

  @Override
  public String resultLabel(int index) {
    return variable().leaf().value().concat("_addr");
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    if (!(tables.resolve(this, variable()) instanceof GlobalVariableOp global)) {
      throw error("there is no global variable %s", variable());
    }
    requireType("the result", pointer().type(), global.type());
  }
}
