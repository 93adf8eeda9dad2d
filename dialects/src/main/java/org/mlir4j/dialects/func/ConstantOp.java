package org.mlir4j.dialects.func;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A function as a value. */
@Op("func.constant")
@Format("attr-dict $value `:` type($result)")
public abstract class ConstantOp extends Operation implements ConstantLike, SymbolUser {
  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr value();

  @Result(label = "f")
  public abstract Value result();

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    FunctionType type = Func.resolve(this, value(), tables).type();
    if (type != result().type()) {
      throw error("%s has type %s, not %s", value(), type, result().type());
    }
  }
}
