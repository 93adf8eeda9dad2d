package org.mlir4j.gpu.spirv.op;

import java.util.List;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.ExecutionModel;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Lets the host run a function, and lists the global variables through which they talk. */
@Op("spirv.EntryPoint")
public abstract class EntryPointOp extends SpirvOp implements InModuleScope {
  @Property(name = "execution_model")
  public abstract ExecutionModel executionModel();

  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr fn();

  @Property(name = "interface")
  public abstract List<SymbolRefAttr> variables();

  void verifyNames(SymbolTable symbols) {
    if (!(symbols.lookUp(fn().leaf()) instanceof SpirvFuncOp)) {
      throw error("there is no function %s", fn());
    }
    for (SymbolRefAttr name : variables()) {
      if (!name.isFlat() || !(symbols.lookUp(name.leaf()) instanceof GlobalVariableOp)) {
        throw error("there is no global variable %s", name);
      }
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty("execution_model", Enumerants.parseQuoted(in, ExecutionModel.class));
    parseNames(in, state);
  }

  static void parseNames(OpParser in, OpState state) {
    List<SymbolRefAttr> names = in.separated(() -> SymbolRefAttr.get(in.symbolName()));
    state
        .setProperty("fn", names.getFirst())
        .setProperty("interface", names.subList(1, names.size()));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printNames(out.print(" \"" + executionModel() + "\""), this, fn(), variables());
  }

  static void printNames(
      OpPrinter out, Operation op, SymbolRefAttr function, List<SymbolRefAttr> variables) {
    out.print(' ').print(function);
    variables.forEach(name -> out.print(", ").print(name));
    out.printAttributes(op, "execution_model", "fn", "interface");
  }
}
