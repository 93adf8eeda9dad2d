package org.mlir4j.llvm;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.llvm.attribute.BlockAddressAttr;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The address of a tagged block, for {@link IndirectBrOp}. */
@Op("llvm.blockaddress")
@Format("$block_addr attr-dict `:` qualified(type($result))")
public abstract class BlockAddressOp extends Operation implements ConstantLike, SymbolUser {

  @Property(name = "block_addr")
  public abstract BlockAddressAttr block();

  @Result(PointerType.class)
  public abstract Value result();

  @Override
  public @Nullable Attribute constantValue() {
    return propertyAt(0);
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    if (!(tables.resolve(this, block().function()) instanceof LLVMFuncOp function)) {
      throw error("there is no llvm function %s", block().function());
    }
    if (!function.hasTag(block().tag())) {
      throw error("%s has no block with tag %s", block().function(), block().tag().id());
    }
  }
}
