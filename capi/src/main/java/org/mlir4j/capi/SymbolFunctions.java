package org.mlir4j.capi;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTable;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;

/** Symbol tables. */
final class SymbolFunctions {
  private SymbolFunctions() {}

  static String mlirSymbolTableGetSymbolAttributeName() {
    return "sym_name";
  }

  static String mlirSymbolTableGetVisibilityAttributeName() {
    return "sym_visibility";
  }

  static @Nullable SymbolTable mlirSymbolTableCreate(Operation op) {
    return op.has(SymbolScope.class) ? new SymbolTable(op) : null;
  }

  static void mlirSymbolTableDestroy(Optional<SymbolTable> table, Session session) {
    table.ifPresent(session::release);
  }

  static @Nullable Operation mlirSymbolTableLookup(SymbolTable table, String name) {
    return table.lookUp(name);
  }

  static Attribute mlirSymbolTableInsert(SymbolTable table, Operation symbol) {
    return table.insert(symbol);
  }

  static void mlirSymbolTableErase(SymbolTable table, Operation symbol) {
    Lifetimes.release(symbol);
    table.erase(symbol);
  }

  static boolean mlirSymbolTableReplaceAllSymbolUses(
      String old, String replacement, Operation from) {
    List<StringAttr> path = List.of(StringAttr.get(from.context(), old));
    StringAttr name = StringAttr.get(from.context(), replacement);
    UnaryOperator<SymbolRefAttr> rename = reference -> reference.renamed(path, name);
    if (!from.has(SymbolScope.class)) {
      Nesting.runOnLargeStack(() -> SymbolUses.replaceIn(from, rename));
    }
    SymbolUses.replaceInside(from, rename);
    return true;
  }

  static void mlirSymbolTableWalkSymbolTables(
      Operation from, boolean allUsesVisible, Callback visit, Session session) {
    Map<Operation, Boolean> visible = new HashMap<>();
    from.walk(op -> {
      Symbol symbol = Symbol.of(op);
      boolean outer = op == from ? allUsesVisible : visible.getOrDefault(op.parentOp(), true);
      if (op.has(SymbolScope.class)) {
        visible.put(
            op, outer || symbol == null || symbol.visibility() == Symbol.Visibility.PRIVATE);
      }
    });
    from.walkPostOrder(op -> {
      if (op.has(SymbolScope.class)) {
        visit.call(session.handle(op), visible.getOrDefault(op, true) ? 1 : 0);
      }
    });
  }
}
