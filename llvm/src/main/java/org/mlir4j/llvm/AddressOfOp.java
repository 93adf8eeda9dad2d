package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The address of a global or a function. */
@Op("llvm.mlir.addressof")
@Format("$global_name attr-dict `:` qualified(type($result))")
public abstract class AddressOfOp extends Operation implements ConstantLike, SymbolUser {

  @Property(value = As.FlatSymbol.class, name = "global_name")
  public abstract SymbolRefAttr symbol();

  @Result(PointerType.class)
  public abstract Value result();

  @Override
  public @Nullable Attribute constantValue() {
    return propertyAt(0);
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    if (!(tables.resolve(this, symbol()) instanceof GlobalValueOp global)) {
      throw error("there is no llvm global or function %s", symbol());
    }
    if ((global instanceof GlobalOp || global instanceof AliasOp)
        && global.addressSpace() != ((PointerType) result().type()).addressSpace()) {
      throw error(
          "%s is in address space %s, so its address is no %s",
          symbol(), global.addressSpace(), result().type());
    }
  }
}
