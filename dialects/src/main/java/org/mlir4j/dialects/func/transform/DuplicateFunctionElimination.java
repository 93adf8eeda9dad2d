package org.mlir4j.dialects.func.transform;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.rewrite.Equivalence;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/**
 * Keeps the first of functions that differ only in name, and refers to it instead of the others.
 */
@PassDef(value = "duplicate-function-elimination", on = "builtin.module")
public record DuplicateFunctionElimination() implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    root.findAll(ModuleOp.class).forEach(module -> eliminateIn(module, module == root));
  }

  /** In a nested module, a function that is not private may be named from outside, and stays. */
  private static void eliminateIn(ModuleOp module, boolean outermost) {
    Map<Shape, FuncOp> originals = new HashMap<>();
    Map<SymbolRefAttr, SymbolRefAttr> renamed = new HashMap<>();
    for (Operation op : module.regionAt(0).entry().ops()) {
      if (op instanceof FuncOp function
          && !function.isDeclaration()
          && (outermost || function.visibility() == Symbol.Visibility.PRIVATE)) {
        FuncOp original = originals.putIfAbsent(new Shape(function), function);
        if (original != null) {
          renamed.put(
              SymbolRefAttr.get(function.symbolName()), SymbolRefAttr.get(original.symbolName()));
          function.erase();
        }
      }
    }
    if (!renamed.isEmpty()) {
      SymbolUses.replaceInside(module, name -> renamed.getOrDefault(name, name));
    }
  }

  /** A function without its name. */
  private static final class Shape {
    private final FuncOp function;
    private int hash;

    Shape(FuncOp function) {
      this.function = function;
      hash = function.signature().hashCode();
      int count = 0;
      for (Operation op = Walk.next(function, function); op != null; op = Walk.next(op, function)) {
        for (int i = 0; i < op.resultCount(); i++) {
          op.resultAt(i).setSlot(count++);
        }
      }
      for (Operation op = Walk.next(function, function); op != null; op = Walk.next(op, function)) {
        hash = (hash * 31 + op.definition().hashCode()) * 31 + op.attributesHash();
        for (int i = 0; i < op.operandCount(); i++) {
          hash =
              hash * 31
                  + (op.operandAt(i) instanceof BlockArgument argument
                      ? ~argument.index()
                      : op.operandAt(i).slot());
        }
        for (int i = 0; i < op.resultCount(); i++) {
          hash = hash * 31 + op.resultAt(i).type().hashCode();
        }
      }
    }

    @Override
    public int hashCode() {
      return hash;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      if (!(other instanceof Shape that) || hash != that.hash) {
        return false;
      }
      StringAttr name = function.symbolName();
      function.setAttribute("sym_name", that.function.symbolName());
      boolean same = Equivalence.areEquivalent(function, that.function);
      function.setAttribute("sym_name", name);
      return same;
    }
  }
}
