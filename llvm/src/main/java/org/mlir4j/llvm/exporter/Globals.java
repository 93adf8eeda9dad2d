package org.mlir4j.llvm.exporter;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.llvm.AliasOp;
import org.mlir4j.llvm.ComdatOp;
import org.mlir4j.llvm.ComdatSelectorOp;
import org.mlir4j.llvm.GlobalCtorsOp;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.IFuncOp;
import org.mlir4j.llvm.LinkerOptionsOp;
import org.mlir4j.llvm.ModuleFlagsOp;
import org.mlir4j.llvm.StructorsOp;
import org.mlir4j.llvm.attribute.LinkVisibility;
import org.mlir4j.llvm.attribute.Linkage;
import org.mlir4j.llvm.attribute.UnnamedAddress;
import org.mlir4j.llvm.debug.DIGlobalVariableExpressionAttr;

/**
 * Writes comdats, variables, aliases, indirect functions, and the lists of constructors and
 * destructors.
 */
final class Globals {
  private final Section section;
  private final Text out;
  private final Map<String, List<StructorsOp>> structors = new LinkedHashMap<>();
  private final Set<StringAttr> comdats = new HashSet<>();

  Globals(Section section) {
    this.section = section;
    out = section.out;
  }

  /** Writes what a module holds besides functions. */
  void write(List<Operation> ops) {
    out.putIf(!ops.isEmpty(), "\n");
    for (Operation op : ops) {
      try {
        write(op);
      } catch (MlirException e) {
        throw e.orAt(op.location());
      }
    }
    structors.forEach(this::structors);
  }

  private void write(Operation op) {
    switch (op) {
      case GlobalOp global -> variable(global);
      case AliasOp alias -> {
        begin(alias, alias.isThreadLocal(), false)
            .put("alias ")
            .put(section.types.of(alias.type()))
            .put(", ");
        Block block = alias.initializer().entry();
        Constant aliasee = Initializer.evaluate(block, section.symbols, section.types);
        // The type of an expression is not written here.
        Type type = block.terminator().operandAt(0).type();
        if (aliasee instanceof Constant.Expression
            || (aliasee instanceof Constant.Address address && address.offset() != 0)) {
          section.constants.write(aliasee, type);
        } else {
          section.constants.typed(aliasee, type);
        }
        out.put('\n');
      }
      case IFuncOp function ->
          begin(function, false, false)
              .put("ifunc ")
              .put(section.types.of(function.type()))
              .put(", ")
              .put(section.types.of(function.resolverType()))
              .put(' ')
              .put(Quoting.global(function.resolver()))
              .put('\n');
      case ComdatOp comdat -> comdat.findAll(ComdatSelectorOp.class).forEach(this::comdat);
      case StructorsOp list ->
          structors
              .computeIfAbsent(
                  op instanceof GlobalCtorsOp ? "ctors" : "dtors", _ -> new ArrayList<>())
              .add(list);
      case ModuleFlagsOp _, LinkerOptionsOp _ -> {}
      default -> {
        if (!(op.definition().dialectName().equals("llvm") && Effects.isFree(op))) {
          throw section.symbols.refusal(op);
        }
      }
    }
  }

  private void comdat(ComdatSelectorOp selector) {
    if (!comdats.add(selector.symbolName())) {
      throw selector.error(
          "LLVM IR has one name space for all comdats, and '%s' is taken", selector.name());
    }
    out.put('$')
        .put(Quoting.name(selector.symbolName()))
        .put(" = comdat ")
        .put(selector.kind().keyword())
        .put('\n');
  }

  /** Linkage, preemption and visibility, with a space before each. */
  static void linkage(Text out, GlobalValueOp global) {
    Linkage linkage = global.linkage();
    if (linkage != Linkage.EXTERNAL) {
      out.put(' ').put(linkage.keyword());
    }
    out.putIf(global.dsoLocal(), " dso_local");
    if (global.linkVisibility() != LinkVisibility.DEFAULT) {
      if (linkage == Linkage.PRIVATE || linkage == Linkage.INTERNAL) {
        throw global.error(
            "with %s linkage it cannot be %s",
            linkage.keyword(), global.linkVisibility().keyword());
      }
      out.put(' ').put(global.linkVisibility().keyword());
    }
  }

  static String unnamedAddress(GlobalValueOp global) {
    UnnamedAddress unnamed = global.unnamedAddress();
    return unnamed == null || unnamed == UnnamedAddress.NONE ? "" : unnamed.keyword();
  }

  /** Section, comdat and alignment, each after a separator. */
  static void placement(
      Text out,
      String separator,
      @Nullable String section,
      @Nullable SymbolRefAttr comdat,
      @Nullable Long alignment) {
    if (section != null) {
      out.put(separator).put("section ").put(Quoting.string(section));
    }
    if (comdat != null) {
      out.put(separator).put("comdat($").put(Quoting.name(comdat.leaf())).put(')');
    }
    if (alignment != null && alignment != 0) {
      out.put(separator).put("align ").put(alignment);
    }
  }

  private Text begin(GlobalValueOp global, boolean isThreadLocal, boolean isDeclaration) {
    out.put('@')
        .put(Quoting.name(global.symbolName()))
        .put(" =")
        .putIf(isDeclaration && global.linkage() == Linkage.EXTERNAL, " external");
    linkage(out, global);
    String unnamed = unnamedAddress(global);
    return out.put(' ')
        .putIf(isThreadLocal, "thread_local ")
        .put(unnamed)
        .putIf(!unnamed.isEmpty(), " ");
  }

  private void variable(GlobalOp global) {
    Attribute value = global.value();
    Block block = global.initializer().firstBlock();
    boolean isDeclaration =
        global.linkage() == Linkage.EXTERN_WEAK
            || (global.linkage() == Linkage.EXTERNAL && value == null && block == null);
    begin(global, global.isThreadLocal(), isDeclaration);
    if (global.addressSpace() != 0) {
      out.put("addrspace(").put(global.addressSpace()).put(") ");
    }
    out.putIf(global.externallyInitialized(), "externally_initialized ")
        .put(global.isConstant() ? "constant " : "global ")
        .put(section.types.of(global.type()));
    if (!isDeclaration) {
      out.put(' ');
      section.constants.write(
          value != null
              ? Literals.of(value, global.type())
              : block != null
                  ? Initializer.evaluate(block, section.symbols, section.types)
                  : global.linkage() == Linkage.COMMON
                      ? Constant.Filled.ZERO
                      : Constant.Filled.UNDEF,
          global.type());
    }
    placement(out, ", ", global.section(), global.comdat(), global.alignment());
    for (DIGlobalVariableExpressionAttr expression :
        Objects.requireNonNullElse(
            global.debugExpressions(), List.<DIGlobalVariableExpressionAttr>of())) {
      out.put(", !dbg ").later(() -> section.metadata.global(expression));
    }
    Passthrough.write(out, global.targetSpecificAttrs());
    out.put('\n');
  }

  private void structors(String kind, List<StructorsOp> lists) {
    List<String> entries = new ArrayList<>();
    for (StructorsOp list : lists) {
      List<SymbolRefAttr> functions = list.functions();
      List<Integer> priorities = list.priorities();
      for (int i = 0; i < functions.size(); i++) {
        entries.add(
            "{ i32, ptr, ptr } { i32 "
                + priorities.get(i)
                + ", ptr "
                + Quoting.global(functions.get(i))
                + ", ptr "
                + (list.data().elements().get(i) instanceof SymbolRefAttr data
                    ? Quoting.global(data)
                    : "null")
                + " }");
      }
    }
    out.put("@llvm.global_")
        .put(kind)
        .put(" = appending global [")
        .put(entries.size())
        .put(" x { i32, ptr, ptr }] ")
        .put(entries.isEmpty() ? "zeroinitializer" : "[" + String.join(", ", entries) + "]")
        .put('\n');
  }
}
