package org.mlir4j.fortran;

import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** The value of a length parameter of a global. */
@Op("fir.global_len")
public abstract class GlobalLenOp extends FirOp {
  @Property
  public abstract String lenparam();

  @Property
  public abstract IntegerAttr intval();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.setProperty("lenparam", in.keywordOrString());
    in.expect(',');
    state.setAttribute("intval", in.attribute());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(StringAttr.get(context(), lenparam())).print(", ").print(intval());
  }
}
