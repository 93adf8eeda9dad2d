package org.mlir4j.llvm;

import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Another name for the address that its initializer returns. */
@Op(value = "llvm.mlir.alias", implicitTerminator = "llvm.return")
public abstract class AliasOp extends GlobalValueOp {

  @Override
  @Property
  public abstract Linkage linkage();

  @Property(name = "alias_type")
  public abstract Type type();

  @Property(name = "thread_local_")
  public abstract boolean isThreadLocal();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region initializer();

  @Override
  public final Type valueType() {
    return type();
  }

  @Override
  public final int addressSpace() {
    Operation end = initializer().entry().terminator();
    return end.operandCount() == 1 && end.operandAt(0).type() instanceof PointerType pointer
        ? pointer.addressSpace()
        : 0;
  }

  @Override
  protected void verifySelf() {
    verifyValueType();
    verifyAliasLinkage();
  }

  @Override
  protected void verifyRegions() {
    Operation end = initializer().entry().terminator();
    if (end.operandCount() != 1 || !(end.operandAt(0).type() instanceof PointerType)) {
      throw error("its initializer must return a pointer");
    }
    verifyInitializer(initializer().entry());
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parseDataKeywords(in, state);
    state.setAttribute("sym_name", in.symbolName());
    in.attributes(state);
    in.expect(':');
    state.setProperty("alias_type", in.type()).addRegion(in.region());
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printKeywords(out.print(' ').print(linkage().keyword()).print(' '), isThreadLocal());
    out.printSymbolName(symbolName());
    out.printAttributes(
            this,
            "sym_name",
            "linkage",
            "visibility_",
            "unnamed_addr",
            "thread_local_",
            "alias_type")
        .print(" : ")
        .print(type())
        .print(' ')
        .printRegion(initializer(), false, true);
  }
}
