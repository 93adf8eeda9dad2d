package org.mlir4j.fortran;

import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A procedure that a derived type binds to a name. */
@Op(value = "fir.dt_entry", parents = "fir.type_info")
public abstract class DTEntryOp extends FirOp {
  @Property
  public abstract String method();

  @Property
  public abstract SymbolRefAttr proc();

  @Property
  public abstract boolean deferred();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty("method", in.keywordOrString());
    in.expect(',');
    state.setAttribute("proc", in.attribute()).setProperty("deferred", in.accept("deferred"));
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ')
        .print(StringAttr.get(context(), method()))
        .print(", ")
        .print(proc())
        .print(deferred() ? " deferred" : "");
  }
}
