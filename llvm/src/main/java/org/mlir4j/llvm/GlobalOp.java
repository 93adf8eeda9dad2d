package org.mlir4j.llvm;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.SymbolUser;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.TargetExtensionType;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/**
 * A variable or a constant that lives as long as the program. It starts as its value, or as what
 * its initializer returns.
 */
@Op(value = "llvm.mlir.global", implicitTerminator = "llvm.return")
public abstract class GlobalOp extends GlobalValueOp implements SymbolUser {

  @Override
  @Property
  public abstract Linkage linkage();

  @Property(name = "global_type")
  public abstract Type type();

  @Property(name = "constant")
  public abstract boolean isConstant();

  @Property(name = "thread_local_")
  public abstract boolean isThreadLocal();

  @Property(name = "externally_initialized")
  public abstract boolean externallyInitialized();

  @Property
  public abstract @Nullable Attribute value();

  @Property
  public abstract @Nullable Long alignment();

  @Override
  @Property(name = "addr_space", byDefault = "0 : i32")
  public abstract int addressSpace();

  @Property
  public abstract @Nullable String section();

  @Property
  public abstract @Nullable SymbolRefAttr comdat();

  @Property(name = "dbg_exprs")
  public abstract @Nullable List<DIGlobalVariableExpressionAttr> debugExpressions();

  @Property(name = "target_specific_attrs")
  public abstract @Nullable ArrayAttr targetSpecificAttrs();

  @Body(maxBlocks = 1)
  public abstract Region initializer();

  private static final Set<String> SPELLED =
      Set.of(
          "sym_name",
          "linkage",
          "visibility_",
          "unnamed_addr",
          "thread_local_",
          "global_type",
          "constant",
          "value",
          "comdat");

  @Override
  public final Type valueType() {
    return type();
  }

  @Override
  public void verifySymbolUses(SymbolTables tables) {
    verifyComdat(comdat(), tables);
  }

  @Override
  protected void verifySelf() {
    verifyValueType();
    Attribute value = value();
    Long alignment = alignment();
    if (value instanceof StringAttr text && type() != typeOf(text)) {
      throw error("its string has type %s, not %s", typeOf(text), type());
    }
    if (type() instanceof TargetExtensionType target && (!target.isPlainData() || value != null)) {
      throw error(
          "a global of type %s %s",
          target, target.isPlainData() ? "can only be initialized with zero" : "is not possible");
    }
    if (linkage() == Linkage.COMMON && value != null && !isAllZero(value)) {
      throw error("with common linkage it must start as zero");
    }
    if (linkage() == Linkage.APPENDING && !(type() instanceof ArrayType)) {
      throw error("with appending linkage it must be an array");
    }
    if (addressSpace() < 0) {
      throw error("its address space cannot be negative");
    }
    if (alignment != null && Long.bitCount(alignment) != 1) {
      throw error("its alignment must be a power of two, not %s", alignment);
    }
  }

  private static boolean isAllZero(Attribute root) {
    Deque<Attribute> pending = new ArrayDeque<>(List.of(root));
    while (!pending.isEmpty()) {
      Attribute next = pending.pop();
      if (next instanceof ArrayAttr list) {
        pending.addAll(list.elements());
      } else if (next instanceof DenseElementsAttr dense) {
        for (long i = 0; i < (dense.isSplat() ? 1 : dense.elementCount()); i++) {
          pending.push(dense.elementAt(i));
        }
      } else if (!(next instanceof ZeroAttr
          || next.isZero()
          || (next instanceof FloatAttr real && real.value().isZero()))) {
        return false;
      }
    }
    return true;
  }

  @Override
  protected void verifyRegions() {
    Block block = initializer().firstBlock();
    if (block == null) {
      return;
    }
    if (!block.terminator().operandTypes().equals(List.of(type()))) {
      throw error(
          "its initializer must return %s, not %s", type(), block.terminator().operandTypes());
    }
    verifyInitializer(block);
    if (value() != null) {
      throw error("it cannot have both a value and an initializer");
    }
  }

  private static Type typeOf(StringAttr text) {
    return ArrayType.get(text.context().integer(8), text.bytes().length);
  }

  @Parse
  static void parse(OpParser in, OpState state) {
    parseDataKeywords(in, state);
    state.setProperty("constant", in.accept("constant")).setAttribute("sym_name", in.symbolName());
    in.expect('(');
    Attribute value = in.at(')') ? null : in.attribute();
    in.expect(')');
    state.setProperty("value", value);
    parseComdat(in, state);
    in.attributes(state);
    if (in.accept(':')) {
      state
          .setProperty("global_type", in.type())
          .addRegion(in.at('{') ? in.region() : new Region());
    } else if (value instanceof StringAttr text) {
      state.setProperty("global_type", typeOf(text)).addRegion();
    } else {
      throw in.expected("':' and a type, which only a string can do without");
    }
  }

  @Override
  public void printSyntax(OpPrinter out) {
    printKeywords(out.print(' ').print(linkage().keyword()).print(' '), isThreadLocal());
    out.print(isConstant() ? "constant " : "").printSymbolName(symbolName()).print('(');
    Attribute value = value();
    if (value != null) {
      out.print(value);
    }
    printComdat(out.print(')'), comdat());
    // The address space is written even when it is the default.
    out.print(' ')
        .printDictionary(
            allAttributes().stream()
                .filter(entry -> !SPELLED.contains(entry.name().value()))
                .toList());
    if (!(value instanceof StringAttr)) {
      out.print(" : ").print(type());
      if (!initializer().isEmpty()) {
        out.print(' ').printRegion(initializer(), false, true);
      }
    }
  }
}
