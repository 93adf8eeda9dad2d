package org.mlir4j.fortran;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * A variable that lives as long as the program. Its first value is an attribute, or what its region
 * computes.
 */
@Op("fir.global")
public abstract class GlobalOp extends FirOp implements IsolatedFromAbove, Symbol {
  private static final List<String> LINKAGES =
      List.of("common", "external", "internal", "linkonce", "linkonce_odr", "weak");

  @Property(name = "sym_name")
  public abstract String name();

  @Property
  public abstract SymbolRefAttr symref();

  @Property
  public abstract Type type();

  @Property(name = "initVal")
  public abstract @Nullable Attribute initialValue();

  @Property(name = "constant")
  public abstract boolean isConstant();

  @Property(name = "target")
  public abstract boolean isTarget();

  @Property(name = "linkName")
  public abstract @Nullable String linkage();

  @Property(name = "data_attr")
  public abstract @Nullable Attribute placement();

  @Property
  public abstract @Nullable Long alignment();

  @Body(maxBlocks = 1)
  public abstract Region region();

  @Parse
  static void parse(OpParser in, OpState state) {
    if (in.atKeyword()) {
      state.setProperty("linkName", in.keyword());
    }
    StringAttr name = in.symbolName();
    state.setAttribute("sym_name", name).setAttribute("symref", SymbolRefAttr.get(name));
    if (in.accept('(')) {
      state.setAttribute("initVal", in.attribute());
      in.expect(')');
    }
    in.attributes(state);
    if (in.accept("constant")) {
      state.setProperty("constant", true);
    }
    if (in.accept("target")) {
      state.setProperty("target", true);
    }
    in.expect(':');
    state.setProperty("type", in.type()).addRegion(in.at('{') ? in.region() : new Region());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    String linkage = linkage();
    Attribute value = initialValue();
    out.print(linkage == null ? " " : " " + linkage + " ").printSymbolName(symbolName());
    if (value != null) {
      out.print('(').print(value).print(')');
    }
    out.printAttributes(
            this, "sym_name", "symref", "type", "initVal", "constant", "target", "linkName")
        .print(isConstant() ? " constant" : "")
        .print(isTarget() ? " target" : "")
        .print(" : ")
        .print(type());
    if (!region().isEmpty()) {
      out.print(' ').printRegion(region(), false, true);
    }
  }

  @Override
  protected void verifySelf() {
    if (linkage() != null && !LINKAGES.contains(linkage())) {
      throw error("the linkage must be one of %s", LINKAGES);
    }
  }
}
