package org.mlir4j.gpu.ptx;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.nvvm.Chip;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.llvm.GlobalOp;
import org.mlir4j.llvm.GlobalValueOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.conversion.RequestCWrappers;
import org.mlir4j.llvm.layout.DataLayout;

/** Puts the parts of a module in an order in which each is declared before it is used. */
final class ModuleWriter {
  final Chip chip;
  final DataLayout layout;
  final Leaves leaves = new Leaves();
  final DeviceLibrary library = new DeviceLibrary();
  private final Operation module;
  private final SymbolTable symbols;
  private final Set<LLVMFuncOp> called = new LinkedHashSet<>();
  private final Set<LLVMFuncOp> requested = new HashSet<>();
  private final Deque<LLVMFuncOp> unwritten = new ArrayDeque<>();

  ModuleWriter(Operation module, Chip chip) {
    if (!module.has(SymbolScope.class)) {
      throw module.error("only a module can be written as PTX");
    }
    this.module = module;
    this.chip = chip;
    symbols = new SymbolTable(module);
    layout = DataLayout.parse(module.context(), "e-i64:64-i128:128-v16:16-v32:32");
  }

  @Nullable Operation lookUp(SymbolRefAttr name) {
    return symbols.lookUp(name.leaf());
  }

  /**
   * The name by which to call a function, which is then declared, and written if it is the
   * library's.
   */
  String callee(LLVMFuncOp function) {
    if (called.add(function)) {
      request(function);
    }
    return nameOf(function);
  }

  private void request(LLVMFuncOp function) {
    if (!function.body().isEmpty() && requested.add(function)) {
      unwritten.add(function);
    }
  }

  String nameOf(GlobalValueOp symbol) {
    return symbol.parentOp() == module ? Ptx.nameOf(symbol.name()) : "$M" + symbol.name();
  }

  String write() {
    StringBuilder out = new StringBuilder(Chips.header(module, chip));
    for (Operation op : module.regionAt(0).entry()) {
      if (op instanceof GlobalOp global) {
        located(op, () -> new Variables(layout).write(global, out));
      } else if (!(op instanceof LLVMFuncOp function)) {
        throw refusal(op);
      } else if (function.attribute(RequestCWrappers.ATTRIBUTE) == null) {
        // The others, such as wrappers for C, are written if something calls them.
        request(function);
      }
    }
    StringBuilder bodies = new StringBuilder();
    while (!unwritten.isEmpty()) {
      LLVMFuncOp function = unwritten.remove();
      located(function, () -> new FunctionWriter(new Frame(this), function).write(bodies));
    }
    called.forEach(function -> out.append(new Signature(this, function)).append(";\n"));
    return out.append(bodies).toString();
  }

  static void located(Operation op, Runnable work) {
    try {
      work.run();
    } catch (MlirException e) {
      throw e.orAt(op.location());
    }
  }

  static MlirException refusal(Operation op) {
    return Set.of("llvm", "nvvm").contains(op.definition().dialectName())
        ? op.error("this cannot be written as PTX")
        : op.error(
            "only the llvm and nvvm dialects can be written as PTX; lower this first, as --lower-to=nvvm does");
  }
}
