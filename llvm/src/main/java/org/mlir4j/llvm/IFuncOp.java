package org.mlir4j.llvm;

import java.util.HashSet;
import java.util.Set;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** A function whose address a resolver picks when the program is loaded. */
@Op("llvm.mlir.ifunc")
public abstract class IFuncOp extends GlobalValueOp implements SymbolUser {

  @Override
  @Property
  public abstract Linkage linkage();

  @Property(name = "i_func_type")
  public abstract Type type();

  @Property(As.FlatSymbol.class)
  public abstract SymbolRefAttr resolver();

  @Property(name = "resolver_type")
  public abstract Type resolverType();

  @Override
  @Property(name = "address_space", byDefault = "0 : i32")
  public abstract int addressSpace();

  @Override
  public final Type valueType() {
    return type();
  }

  @Override
  protected void verifySelf() {
    verifyAliasLinkage();
    if (linkage() == Linkage.AVAILABLE_EXTERNALLY) {
      throw error("it cannot have available_externally linkage");
    }
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    Operation target = tables.resolve(this, resolver());
    Set<Operation> seen = new HashSet<>();
    while (target instanceof AliasOp alias && seen.add(alias)) {
      if (!(alias.initializer().entry().terminator().operandAt(0).definingOp()
          instanceof AddressOfOp address)) {
        return;
      }
      target = tables.resolve(alias, address.symbol());
    }
    if (!(target instanceof LLVMFuncOp function)
        || function.isDeclaration()
        || function.linkage() == Linkage.AVAILABLE_EXTERNALLY) {
      throw error("its resolver %s must be a function that is defined here", resolver());
    }
    if (!(function.type().returnType() instanceof PointerType)
        || resolverType() != PointerType.get(context(), addressSpace())) {
      throw error(
          "its resolver must return a pointer, and be one in address space %s", addressSpace());
    }
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parseLinkage(in, state);
    parseUnnamedAddress(in, state);
    state.setAttribute("sym_name", in.symbolName());
    in.expect(':');
    state.setProperty("i_func_type", in.type());
    in.expect(',');
    state
        .setProperty("resolver_type", in.type())
        .setAttribute("resolver", SymbolRefAttr.get(in.symbolName()));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printKeywords(out.print(' ').print(linkage().keyword()).print(' '), false);
    out.printSymbolName(symbolName());
    out.print(" : ")
        .print(type())
        .print(", ")
        .print(resolverType())
        .print(' ')
        .print(resolver())
        .printAttributes(
            this,
            "sym_name",
            "linkage",
            "visibility_",
            "unnamed_addr",
            "i_func_type",
            "resolver",
            "resolver_type");
  }
}
