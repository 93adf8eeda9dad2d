package org.mlir4j.llvm;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.llvm.attribute.LinkVisibility;
import org.mlir4j.llvm.attribute.LinkVisibilityCases;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.LinkageCases;
import org.mlir4j.llvm.attribute.UnnamedAddress;
import org.mlir4j.llvm.attribute.UnnamedAddressCases;
import org.mlir4j.llvm.type.LabelType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.MetadataType;
import org.mlir4j.llvm.type.TokenType;
import org.mlir4j.llvm.type.VoidType;
import org.mlir4j.schema.Property;

/**
 * What the linker knows by name, and what has an address: a function, a global, an alias or an
 * indirect function.
 */
public abstract class GlobalValueOp extends Operation implements Symbol, IsolatedFromAbove {

  @Property(name = "sym_name")
  public abstract String name();

  /** How the symbol is linked. Only a function may leave it out in generic form. */
  public abstract Linkage linkage();

  @Property(name = "dso_local")
  public abstract boolean dsoLocal();

  @Property(name = "visibility_", byDefault = "0")
  public abstract LinkVisibility linkVisibility();

  @Property(name = "unnamed_addr")
  public abstract @Nullable UnnamedAddress unnamedAddress();

  /** Sets {@link #linkage()}. */
  public abstract void setLinkage(Linkage linkage);

  /** Sets {@link #unnamedAddress()}. */
  public abstract void setUnnamedAddress(UnnamedAddress unnamed);

  /** The type of what lies at the address. */
  public abstract Type valueType();

  /** The address space that it lies in. */
  public int addressSpace() {
    return 0;
  }

  /** The type with which a symbol is called, or null if it is nothing that can be called. */
  static @Nullable LlvmFunctionType functionTypeOf(@Nullable Operation symbol) {
    return symbol instanceof GlobalValueOp global
            && !(global instanceof GlobalOp)
            && global.valueType() instanceof LlvmFunctionType type
        ? type
        : null;
  }

  /** Reads the linkage and the visibility, each if it is there. */
  static void parseLinkage(OpParser in, OpState state) {
    state.setProperty(
        "linkage",
        Objects.requireNonNullElse(
            LinkageCases.DEFINITION.accept(in, Linkage.class), Linkage.EXTERNAL));
    state.setProperty(
        "visibility_", LinkVisibilityCases.DEFINITION.accept(in, LinkVisibility.class));
  }

  static void parseUnnamedAddress(OpParser in, OpState state) {
    state.setProperty(
        "unnamed_addr",
        Objects.requireNonNullElse(
            UnnamedAddressCases.DEFINITION.accept(in, UnnamedAddress.class), UnnamedAddress.NONE));
  }

  /** Reads all the keywords before the name of a global or an alias. */
  static void parseDataKeywords(OpParser in, OpState state) {
    parseLinkage(in, state);
    boolean threadLocal = in.accept("thread_local");
    parseUnnamedAddress(in, state);
    state.setProperty("thread_local_", threadLocal || in.accept("thread_local"));
  }

  static void parseComdat(OpParser in, OpState state) {
    if (in.accept("comdat")) {
      in.expect('(');
      state.setAttribute("comdat", in.attribute());
      in.expect(')');
    }
  }

  /** Writes, with a space after each, the keywords that follow the linkage. */
  final void printKeywords(OpPrinter out, boolean threadLocal) {
    if (linkVisibility() != LinkVisibility.DEFAULT) {
      out.print(linkVisibility().keyword()).print(' ');
    }
    out.print(threadLocal ? "thread_local " : "");
    UnnamedAddress unnamed = unnamedAddress();
    if (unnamed != null && unnamed != UnnamedAddress.NONE) {
      out.print(unnamed.keyword()).print(' ');
    }
  }

  static void printComdat(OpPrinter out, @Nullable SymbolRefAttr comdat) {
    if (comdat != null) {
      out.print(" comdat(").print(comdat).print(')');
    }
  }

  final void verifyComdat(@Nullable SymbolRefAttr comdat, SymbolTables tables) {
    if (comdat != null && !(tables.resolve(this, comdat) instanceof ComdatSelectorOp)) {
      throw error("there is no comdat selector %s", comdat);
    }
  }

  /** Throws unless the linkage is one that a definition by reference to another symbol can have. */
  final void verifyAliasLinkage() {
    if (linkage() == Linkage.APPENDING
        || linkage() == Linkage.COMMON
        || linkage() == Linkage.EXTERN_WEAK) {
      throw error("it cannot have %s linkage", linkage().keyword());
    }
  }

  /** Throws unless a global can have the type. */
  final void verifyValueType() {
    Type type = valueType();
    if (!LlvmType.isCompatibleKind(type)
        || type instanceof VoidType
        || type instanceof TokenType
        || type instanceof MetadataType
        || type instanceof LabelType) {
      throw error("it cannot have type %s", type);
    }
    Llvm.verifyInModule(this);
  }

  /** Throws unless the block only computes. */
  static void verifyInitializer(Block block) {
    for (Operation op : block) {
      if (!Effects.isFree(op)) {
        throw op.error("an op with effects cannot stand in an initializer");
      }
    }
  }
}
