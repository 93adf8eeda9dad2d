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
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The address of something in this shared object that does what a function does. */
@Op("llvm.dso_local_equivalent")
@Format("$function_name attr-dict `:` qualified(type($result))")
public abstract class DSOLocalEquivalentOp extends Operation implements ConstantLike, SymbolUser {

  @Property(value = As.FlatSymbol.class, name = "function_name")
  public abstract SymbolRefAttr function();

  @Result(PointerType.class)
  public abstract Value result();

  @Override
  public @Nullable Attribute constantValue() {
    return propertyAt(0) instanceof SymbolRefAttr name && name.isFlat()
        ? Llvm.dsoLocalEquivalentAttr(context(), name)
        : null;
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    Operation target = tables.resolve(this, function());
    if (!(target instanceof LLVMFuncOp
        || (target instanceof AliasOp alias
            && alias.findAll(AddressOfOp.class).stream()
                .allMatch(address ->
                    tables.resolve(alias, address.symbol()) instanceof GlobalValueOp global
                        && !(global instanceof GlobalOp))))) {
      throw error("%s must be a function, or an alias of one", function());
    }
    if (((GlobalValueOp) target).linkage() == Linkage.EXTERN_WEAK) {
      throw error("%s cannot have extern_weak linkage", function());
    }
  }
}
