package org.mlir4j.fortran.transform;

import java.util.List;
import java.util.stream.IntStream;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.fortran.CallOp;
import org.mlir4j.fortran.Fir;
import org.mlir4j.fortran.type.BoxType;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.NoneType;

/**
 * The functions of flang's runtime that a pass calls. Each is declared, at the end of the module,
 * on first use.
 */
public final class RuntimeCalls {
  private final SymbolTable symbols;

  /** The calls of a module. */
  public RuntimeCalls(Operation module) {
    symbols = new SymbolTable(module);
  }

  SymbolTable symbols() {
    return symbols;
  }

  /**
   * Calls a function, whose parameters have the types of the arguments unless the module declares
   * it.
   */
  public CallOp call(Builder builder, String name, List<Type> results, Value... arguments) {
    Operation known = symbols.lookUp(name);
    if (known == null) {
      Context context = builder.context();
      FuncOp declared =
          Func.func(
              Builder.atEnd(symbols.scope().regionAt(0).entry()).locateAt(symbols.scope()),
              name,
              FunctionType.get(context, Value.typesOf(List.of(arguments)), results));
      declared.setVisibility(Symbol.Visibility.PRIVATE);
      if (!name.startsWith("llvm.")) {
        declared.setAttribute("fir.runtime", UnitAttr.get(context));
      }
      symbols.insert(declared);
      known = declared;
    }
    if (!(known instanceof FuncOp function
        && function.type().inputs().size() == arguments.length
        && function.type().results().equals(results))) {
      throw MlirException.at(
          builder.location(),
          "lowering this calls the runtime's @%s, but the module has another symbol of that name",
          name);
    }
    return Fir.call(
        builder,
        function,
        IntStream.range(0, arguments.length)
            .mapToObj(i -> Fir.cast(builder, function.type().inputs().get(i), arguments[i]))
            .toList());
  }

  /** The type of an address as the runtime takes any. */
  static Type anyAddress(Context context) {
    return ReferenceType.get(NoneType.get(context));
  }

  /** A descriptor as the runtime takes any. */
  static Value anyBox(Builder builder, Value box) {
    return Fir.cast(builder, BoxType.get(NoneType.get(builder.context())), box);
  }
}
