package org.mlir4j.linalg.script;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Consumer;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;

/** Finds named sequences that include themselves, at any remove. */
final class Recursion {
  private record Frame(Operation sequence, Iterator<IncludeOp> includes) {}

  private Recursion() {}

  /** Throws if a sequence inside the op does. The ops need not have been verified. */
  static void refuse(Operation root) {
    SymbolTables tables = new SymbolTables();
    Map<Operation, Boolean> finished = new HashMap<>();
    Deque<Frame> path = new ArrayDeque<>();
    Consumer<Operation> enter =
        sequence -> {
          if (finished.putIfAbsent(sequence, false) == null) {
            path.push(new Frame(sequence, sequence.findAll(IncludeOp.class).iterator()));
          }
        };
    for (NamedSequenceOp start : root.findAll(NamedSequenceOp.class)) {
      enter.accept(start);
      while (!path.isEmpty()) {
        Frame top = path.getFirst();
        if (!top.includes.hasNext()) {
          finished.put(path.pop().sequence, true);
          continue;
        }
        IncludeOp include = top.includes.next();
        if (include.attribute("target") instanceof SymbolRefAttr name
            && tables.resolve(include, name) instanceof NamedSequenceOp callee) {
          if (!finished.getOrDefault(callee, true)) {
            throw top.sequence
                .error("a named sequence may not include itself, even through others")
                .note(include.location(), "this closes the cycle");
          }
          enter.accept(callee);
        }
      }
    }
  }
}
