package org.mlir4j.dialects.memref;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.GlobalMemory;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The buffer of a {@link GlobalOp}. */
@Op("memref.get_global")
@Format("$name `:` type($result) attr-dict")
public abstract class GetGlobalOp extends Operation implements Pure, GlobalMemory, SymbolUser {
  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr name();

  @Result(MemRefType.class)
  public abstract Value result();

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    if (!(tables.resolve(this, name()) instanceof GlobalOp global)) {
      throw error("there is no global memref %s", name());
    }
    if (global.type() != result().type()) {
      throw error("%s has type %s, not %s", name(), global.type(), result().type());
    }
  }

  @Override
  public SymbolRefAttr globalName() {
    return name();
  }
}
