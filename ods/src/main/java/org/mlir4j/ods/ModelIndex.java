package org.mlir4j.ods;

import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Index;
import org.mlir4j.ir.definition.ParametricDeclaration;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.model.DialectModel;
import org.mlir4j.ods.model.Model;
import org.mlir4j.ods.model.OpModel;
import org.mlir4j.ods.model.ParametricModel;

/** Lists a model's definitions for a context. Each is declared when it is first asked for. */
final class ModelIndex implements Index {
  private final Map<String, Object> byKey = new HashMap<>();

  /** Such as {@code "gpu type"}, where any name will do. */
  private final Set<String> handWritten = new HashSet<>();

  private final Supplements supplements;

  ModelIndex(Model model, Supplements supplements) {
    this.supplements = supplements;
    for (DialectModel dialect : model.dialects()) {
      if (dialect.isWhole()) {
        byKey.put(dialect.name() + " dialect", new Dialect() {});
      }
      dialect.handWritten().forEach(kind -> handWritten.add(dialect.name() + " " + kind));
      for (OpModel op : dialect.ops()) {
        byKey.put(op.name + " op", op);
      }
      for (ParametricModel definition : dialect.definitions()) {
        byKey.put(definition.name + (definition.isType ? " type" : " attribute"), definition);
      }
    }
  }

  @Override
  public void find(String key, List<Object> into) {
    Object found = byKey.get(key);
    if (found instanceof OpModel op) {
      into.add(new OpDeclarations(supplements).of(op));
    } else if (found instanceof ParametricModel definition) {
      into.add(new ParametricDeclarations(supplements).of(definition));
    } else if (found != null) {
      into.add(found);
    } else if (!handWritten.isEmpty()
        && handWritten.contains(Index.group(key) + key.substring(key.lastIndexOf(' ')))) {
      String name = key.substring(0, key.lastIndexOf(' '));
      into.add(
          (key.endsWith(" type")
                  ? ParametricDeclaration.type(name, DialectType::new)
                  : ParametricDeclaration.attribute(name, DialectAttribute::new))
              .property("text", new As.Verbatim())
              .format("$text"));
    }
  }

  @Override
  public void keys(Collection<String> into) {
    into.addAll(byKey.keySet());
  }
}
