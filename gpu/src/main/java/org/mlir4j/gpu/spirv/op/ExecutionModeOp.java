package org.mlir4j.gpu.spirv.op;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.ExecutionMode;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Says something of how an entry point is run, such as the size of its workgroups. */
@Op("spirv.ExecutionMode")
public abstract class ExecutionModeOp extends SpirvOp implements InModuleScope {
  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr fn();

  @Property(name = "execution_mode")
  public abstract ExecutionMode executionMode();

  @Property(Takes.Literals.class)
  public abstract int[] values();

  @Parse
  static void parse(OpParser in, OpState state) {
    state
        .setProperty("fn", SymbolRefAttr.get(in.symbolName()))
        .setProperty("execution_mode", Enumerants.parseQuoted(in, ExecutionMode.class));
    List<Attribute> values = new ArrayList<>();
    while (in.accept(',')) {
      values.add(MemorySyntax.parseWord(in));
    }
    in.attributes(state.setAttribute("values", ArrayAttr.get(in.context(), values)));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(fn()).print(" \"" + executionMode() + "\"");
    for (int value : values()) {
      out.print(", ").print(value);
    }
    out.printAttributes(this, "fn", "execution_mode", "values");
  }
}
