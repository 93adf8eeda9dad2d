package org.mlir4j.ods.irdl;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.definition.Index;
import org.mlir4j.ir.symbol.SymbolTables;

/** The declarations that a module's {@code irdl.dialect} ops amount to. */
final class LoadedDialects implements Index {
  private final Map<String, Supplier<Object>> listed = new HashMap<>();

  LoadedDialects(ModuleOp module) {
    SymbolTables tables = new SymbolTables();
    Bases bases = new Bases(module.findAll(Definition.Parameterized.class));
    for (Definition definition : module.findAll(Definition.class)) {
      String name = definition.fullName();
      if (name.equals("builtin")) {
        throw definition.error("the builtin dialect cannot be replaced");
      }
      Variables variables = new Variables(definition, tables, bases);
      switch (definition) {
        case Definition.OperationOp op -> {
          LoadedOp loaded = new LoadedOp(op, variables);
          list(op, "op", () -> loaded.declare(name));
        }
        case Definition.Parameterized parameterized -> {
          LoadedParameters loaded = new LoadedParameters(parameterized, variables);
          boolean isType = parameterized instanceof Definition.TypeOp;
          list(parameterized, isType ? "type" : "attribute", () -> loaded.declare(name, isType));
        }
        default -> list(definition, "dialect", () -> new Dialect() {});
      }
    }
  }

  private void list(Definition definition, String kind, Supplier<Object> declaration) {
    if (listed.put(definition.fullName() + " " + kind, declaration) != null) {
      throw definition.error("'%s' is defined twice", definition.fullName());
    }
  }

  @Override
  public void find(String key, List<Object> into) {
    Supplier<Object> declaration = listed.get(key);
    if (declaration != null) {
      into.add(declaration.get());
    }
  }

  @Override
  public void keys(Collection<String> into) {
    into.addAll(listed.keySet());
  }
}
