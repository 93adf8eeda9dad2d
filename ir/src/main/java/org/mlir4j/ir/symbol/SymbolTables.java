package org.mlir4j.ir.symbol;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.SymbolScope;

/** Resolves symbol references, reading each table once. Several threads may look up at once. */
public final class SymbolTables {
  private final Map<Operation, SymbolTable> tables = new ConcurrentHashMap<>();

  /** A cache that holds until symbols change other than through its tables. */
  public SymbolTables() {}

  /** The table of an op that is a {@link SymbolScope}. */
  public SymbolTable of(Operation scope) {
    SymbolTable known = tables.get(scope);
    return known != null ? known : tables.computeIfAbsent(scope, SymbolTable::new);
  }

  /** What a reference means at an op: it is looked up in the nearest table. */
  public @Nullable Operation resolve(Operation from, SymbolRefAttr reference) {
    Operation found = SymbolTable.nearestScope(from);
    for (StringAttr name : reference.path()) {
      if (found == null || !found.has(SymbolScope.class) || found.regionAt(0).isEmpty()) {
        return null;
      }
      found = of(found).lookUp(name);
    }
    return found;
  }
}
