package org.mlir4j.dialects.func;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Calls a function by its name. */
@Op("func.call")
@Format("$callee `(` $operands `)` attr-dict `:` functional-type($operands, results)")
public abstract class CallOp extends Operation implements Call, SymbolUser {
  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr callee();

  @Operand
  public abstract OperandRange operands();

  @Property(name = "arg_attrs")
  public abstract @Nullable List<DictionaryAttr> argumentAttributes();

  @Property(name = "res_attrs")
  public abstract @Nullable List<DictionaryAttr> resultAttributes();

  @Property(name = "no_inline")
  public abstract boolean noInline();

  @Result
  public abstract List<Value> results();

  @Override
  public SymbolRefAttr calledSymbol() {
    return callee();
  }

  @Override
  public OperandRange callArguments() {
    return operands();
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    FuncOp function = Func.resolve(this, callee(), tables);
    if (!Value.haveTypes(operands(), function.type().inputs())
        || !Value.haveTypes(results(), function.type().results())) {
      throw error(
              "the call has type %s, but %s has type %s",
              FunctionType.get(context(), operandTypes(), resultTypes()), callee(), function.type())
          .note(function.location(), "it is defined here");
    }
  }
}
