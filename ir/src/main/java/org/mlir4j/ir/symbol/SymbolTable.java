package org.mlir4j.ir.symbol;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;

/** The symbols directly inside one op, by name. It sees only changes that are made through it. */
public final class SymbolTable {
  private final Operation scope;
  private final Map<StringAttr, Operation> byName = new HashMap<>();
  private int renames;
  private boolean hasDuplicates;

  /** Reads the table of an op that is a {@link SymbolScope}. */
  public SymbolTable(Operation scope) {
    this.scope = scope;
    for (Operation op : scope.regionAt(0).entry()) {
      if (op.attribute("sym_name") instanceof StringAttr name) {
        hasDuplicates |= byName.putIfAbsent(name, op) != null;
      }
    }
  }

  /** The op itself if it is a {@link SymbolScope}, or else the nearest one around it. */
  public static @Nullable Operation nearestScope(Operation from) {
    return from.has(SymbolScope.class) ? from : from.ancestorWith(SymbolScope.class);
  }

  /** The symbol of this name in the nearest scope, for code that has no table at hand. */
  public static @Nullable Operation lookUpNear(Operation from, StringAttr name) {
    Operation scope = nearestScope(from);
    return scope == null || scope.regionAt(0).isEmpty()
        ? null
        : scope.regionAt(0).entry().symbolNamed(name);
  }

  /** The op that holds the symbols. */
  public Operation scope() {
    return scope;
  }

  /** The symbol of this name, if there is one. */
  public @Nullable Operation lookUp(StringAttr name) {
    return byName.get(name);
  }

  /** As {@link #lookUp(StringAttr)}. */
  public @Nullable Operation lookUp(String name) {
    return lookUp(StringAttr.get(scope.context(), name));
  }

  /**
   * Records a symbol, renaming it if its name is taken, and returns its name. One in no block goes
   * at the end.
   */
  public StringAttr insert(Operation symbol) {
    if (!symbol.isAttached()) {
      Block block = scope.regionAt(0).entry();
      Operation last = block.lastOp();
      block.insertBefore(last != null && last.definition().isTerminator() ? last : null, symbol);
    }
    StringAttr wanted = symbol.as(Symbol.class).symbolName();
    StringAttr name = wanted;
    while (byName.computeIfAbsent(name, _ -> symbol) != symbol) {
      name = StringAttr.get(scope.context(), wanted.value() + "_" + renames++);
    }
    symbol.setAttribute("sym_name", name);
    return name;
  }

  /** Erases a symbol. */
  public void erase(Operation symbol) {
    byName.remove(symbol.as(Symbol.class).symbolName(), symbol);
    symbol.erase();
  }

  /** Renames a symbol, and every reference to it in this and the enclosing tables. */
  public void rename(Operation symbol, String newName) {
    StringAttr name = StringAttr.get(scope.context(), newName);
    if (byName.containsKey(name)) {
      throw symbol.error("the name %s is taken", name);
    }
    List<StringAttr> path = new ArrayList<>(List.of(symbol.as(Symbol.class).symbolName()));
    byName.remove(path.getFirst());
    byName.put(name, symbol);
    symbol.setAttribute("sym_name", name);
    for (Operation table = scope;
        table != null && table.has(SymbolScope.class);
        table = table.parentOp()) {
      SymbolUses.replaceInside(table, reference -> reference.renamed(path, name));
      if (!(table.attribute("sym_name") instanceof StringAttr tableName)) {
        break;
      }
      path.addFirst(tableName);
    }
  }

  /** Throws if two symbols had one name when the table was read. */
  public void verifyUnique() {
    if (!hasDuplicates) {
      return;
    }
    for (Operation op : scope.regionAt(0).entry()) {
      if (op.attribute("sym_name") instanceof StringAttr name && byName.get(name) != op) {
        throw MlirException.at(op.location(), "symbol %s is defined twice", SymbolRefAttr.get(name))
            .note(requireNonNull(byName.get(name)).location(), "it is first defined here");
      }
    }
  }
}
