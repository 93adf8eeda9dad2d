package org.mlir4j.dialects.func;

import java.util.List;
import java.util.function.BiFunction;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.DialectDef;

/** Named functions, calls and returns. */
@DialectDef("func")
public final class Func extends FuncOps implements Dialect {
  Func() {}

  /** Adds a function to a module. The body is given the arguments, and returns the results. */
  public static FuncOp function(
      ModuleOp module,
      String name,
      List<? extends Type> inputs,
      List<? extends Type> results,
      BiFunction<Builder, List<Value>, List<? extends Value>> body) {
    return function(Builder.atEnd(module.body()), name, inputs, results, body);
  }

  /** As above, where a builder inserts. */
  public static FuncOp function(
      Builder builder,
      String name,
      List<? extends Type> inputs,
      List<? extends Type> results,
      BiFunction<Builder, List<Value>, List<? extends Value>> body) {
    FuncOp function = func(builder, name, FunctionType.get(builder.context(), inputs, results));
    builder.addBlock(
        function.body(), inputs, arguments -> returnOp(builder, body.apply(builder, arguments)));
    return function;
  }

  /** Calls a function. */
  public static CallOp call(Builder builder, FuncOp callee, List<? extends Value> arguments) {
    return call(
        builder, callee.type().results(), SymbolRefAttr.get(callee.symbolName()), arguments);
  }

  /** The function that an op names, or an error. */
  static FuncOp resolve(Operation user, SymbolRefAttr name, SymbolTables tables) {
    if (tables.resolve(user, name) instanceof FuncOp function) {
      return function;
    }
    throw user.error("there is no function %s", name);
  }

  @Override
  public @Nullable Value materialize(Builder builder, Attribute constant, Type type) {
    return constant instanceof SymbolRefAttr name && name.isFlat() && type instanceof FunctionType
        ? constant(builder, type, name)
        : null;
  }

  @Override
  public boolean allowsInlining() {
    return true;
  }
}
