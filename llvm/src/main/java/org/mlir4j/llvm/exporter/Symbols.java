package org.mlir4j.llvm.exporter;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.dlti.Dlti;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.llvm.BlockAddressOp;
import org.mlir4j.llvm.LLVMFuncOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.BlockAddressAttr;
import org.mlir4j.llvm.attribute.BlockTagAttr;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.rewrite.plan.Planner;

/** What the whole module knows, for all threads that write parts of it. */
final class Symbols {
  private final ModuleOp module;
  private final Map<LLVMFuncOp, Numbering> addressed = new HashMap<>();
  private @Nullable SymbolTable table;
  private @Nullable Set<BlockAddressAttr> late;

  /** Whether the slots of the module's values are free. */
  final boolean isExclusive;

  Symbols(ModuleOp module, boolean isExclusive) {
    this.module = module;
    this.isExclusive = isExclusive;
  }

  synchronized @Nullable Operation lookUp(SymbolRefAttr name) {
    if (table == null) {
      table = new SymbolTable(module);
    }
    return table.lookUp(name.leaf());
  }

  /**
   * A layout that gives the type's sizes, or null if they depend on a target that is not stated.
   */
  synchronized @Nullable DataLayout layoutOf(Type type) {
    Type element = type;
    while (element instanceof ArrayType array) {
      element = array.elementType();
    }
    boolean stated =
        module.attribute(Llvm.DATA_LAYOUT) != null || module.attribute(Dlti.DATA_LAYOUT) != null;
    if (!stated && !(element.isNumber() && Integer.bitCount(element.bitWidth()) == 1)) {
      return null;
    }
    DataLayout layout = DataLayout.onTarget(module, "");
    return layout.hasFixedSize(type) ? layout : null;
  }

  synchronized String blockAddress(BlockAddressAttr address) {
    String label =
        lookUp(address.function()) instanceof LLVMFuncOp function
            ? addressed
                .computeIfAbsent(function, each -> new Numbering(each, this, new OpKinds(), false))
                .tagged(address.tag())
            : null;
    if (label == null) {
      throw MlirException.of("%s has no block with tag %s", address.function(), address.tag().id());
    }
    return "blockaddress(" + Quoting.global(address.function()) + ", %" + label + ")";
  }

  /** Whether a later function takes the address of the block, which a number then cannot name. */
  synchronized boolean isAddressedLater(LLVMFuncOp function, BlockTagAttr tag) {
    if (late == null) {
      late = new HashSet<>();
      Set<StringAttr> earlier = new HashSet<>();
      for (LLVMFuncOp each : module.findAll(LLVMFuncOp.class)) {
        for (BlockAddressOp address : each.findAll(BlockAddressOp.class)) {
          if (earlier.contains(address.block().function().leaf())) {
            late.add(address.block());
          }
        }
        earlier.add(each.symbolName());
      }
    }
    return late.contains(
        Llvm.blockAddressAttr(module.context(), SymbolRefAttr.get(function.symbolName()), tag));
  }

  /** The error for an op that cannot be exported where it stands. */
  synchronized MlirException refusal(Operation op) {
    new Planner(
            "llvm",
            each ->
                each.definition().dialectName().equals("llvm")
                    || each.has(Exportable.class)
                    || each instanceof ModuleOp)
        .check(module);
    return op.error("LLVM IR has no place for it here");
  }
}
