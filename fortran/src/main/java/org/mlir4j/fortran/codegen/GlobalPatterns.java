package org.mlir4j.fortran.codegen;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import org.mlir4j.fortran.DeclareReductionOp;
import org.mlir4j.fortran.GlobalOp;
import org.mlir4j.fortran.HasValueOp;
import org.mlir4j.fortran.LocalitySpecifierOp;
import org.mlir4j.fortran.TypeInfoOp;
import org.mlir4j.fortran.UseStmtOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.llvm.ComdatOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ComdatKind;
import org.mlir4j.llvm.attribute.Linkage;

/** Lowers globals, and drops what only describes the source. */
final class GlobalPatterns {
  private static final String COMDATS = "__llvm_comdat";

  private GlobalPatterns() {}

  static void add(Patterns patterns) {
    patterns
        .effect(GlobalOp.class, GlobalPatterns::global)
        .effect(
            HasValueOp.class, (code, op) -> Llvm.returnOp(code.rewriter(), code.get(op.resval())))
        .drop(TypeInfoOp.class)
        .drop(LocalitySpecifierOp.class)
        .drop(DeclareReductionOp.class)
        .drop(UseStmtOp.class);
  }

  private static void global(Emission code, GlobalOp op) {
    Block end = op.region().lastBlock();
    Operation last = end == null ? null : end.lastOp();
    if (last instanceof HasValueOp
        && code.layouts().of(last.operandAt(0).type()) != code.layouts().of(op.type())) {
      throw op.error(
          "it has type %s, but its value has type %s", op.type(), last.operandAt(0).type());
    }
    String linkage = op.linkage();
    Operation lowered =
        Llvm.global(
            code.rewriter(),
            op.name(),
            code.layouts().of(op.type()),
            linkage == null ? Linkage.EXTERNAL : Linkage.valueOf(linkage.toUpperCase(Locale.ROOT)),
            op.isConstant(),
            op.initialValue());
    lowered.setAttribute("alignment", op.attribute("alignment"));
    op.discardableAttributes()
        .entries()
        .forEach(entry -> lowered.setAttribute(entry.name().value(), entry.value()));
    code.rewriter().moveRegion(op.region(), lowered.regionAt(0));
  }

  /**
   * Puts each definition that several objects may have in a group of its own, of which the linker
   * keeps one.
   */
  static void addComdats(Operation module) {
    Block body = module.regionAt(0).entry();
    SymbolTable symbols = new SymbolTable(module);
    List<Operation> shared =
        body.ops().stream()
            .filter(GlobalPatterns::isShared)
            .sorted(Comparator.comparing(LLVMFuncOp.class::isInstance))
            .toList();
    if (shared.isEmpty()) {
      return;
    }
    Builder builder = new Builder(module.context()).locateAt(module);
    Operation first = shared.getFirst();
    Operation groups =
        symbols.lookUp(COMDATS) instanceof ComdatOp known
            ? known
            : Llvm.comdat(
                first instanceof LLVMFuncOp
                    ? builder.insertAtStart(body)
                    : builder.insertAfter(first),
                COMDATS);
    Block list =
        groups.regionAt(0).isEmpty() ? groups.regionAt(0).addBlock() : groups.regionAt(0).entry();
    SymbolTable present = new SymbolTable(groups);
    for (Operation op : shared) {
      StringAttr name = op.as(Symbol.class).symbolName();
      if (present.lookUp(name) == null) {
        Llvm.comdatSelector(
            op instanceof LLVMFuncOp ? builder.insertAtStart(list) : builder.insertAtEnd(list),
            name.value(),
            ComdatKind.ANY);
        op.setAttribute(
            "comdat", SymbolRefAttr.get(List.of(groups.as(Symbol.class).symbolName(), name)));
      }
    }
  }

  private static boolean isShared(Operation op) {
    Linkage linkage =
        op instanceof LLVMFuncOp function
            ? function.linkage()
            : op instanceof org.mlir4j.llvm.GlobalOp global ? global.linkage() : null;
    return (linkage == Linkage.LINKONCE || linkage == Linkage.LINKONCE_ODR)
        && op.attribute("comdat") == null;
  }
}
