package org.mlir4j.rewrite.transform;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.ir.symbol.SymbolUses;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.trait.SymbolScope;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.PassDef;

/** Erases the symbols that nothing live refers to and that no outside code can see. */
@PassDef("symbol-dce")
public record SymbolDce() implements Pass {
  @Override
  public void run(Operation op, PassContext context) {
    if (!op.has(SymbolScope.class)) {
      throw op.error("symbol-dce must run on an op with a symbol table");
    }
    List<Operation> dead = new Liveness().deadSymbols(op);
    dead.forEach(Operation::erase);
    if (dead.isEmpty()) {
      context.preserveAll();
    }
  }

  private static final class Liveness {
    /** A live op directly inside a table, and whether outside code cannot see into that table. */
    private record Member(Operation op, Operation scope, boolean hidden) {}

    private final SymbolTables tables = new SymbolTables();
    private final Map<Operation, Member> unproven = new LinkedHashMap<>();
    private final Set<Operation> named = new HashSet<>();
    private final Deque<Member> pending = new ArrayDeque<>();

    List<Operation> deadSymbols(Operation root) {
      open(root, !root.isAttached());
      while (!pending.isEmpty()) {
        Member member = pending.pop();
        Operation op = member.op;
        while (op != null) {
          if (SymbolUses.mayHaveAny(op)) {
            SymbolUses.forEachIn(op, reference -> prove(member.scope, reference));
          }
          boolean table = op.regionCount() > 0 && op.has(SymbolScope.class);
          if (table) {
            open(op, member.hidden || op != member.op);
          }
          op = table ? Walk.nextSkippingInside(op, member.op) : Walk.next(op, member.op);
        }
      }
      return List.copyOf(unproven.keySet());
    }

    private void open(Operation scope, boolean insideHidden) {
      Symbol own = Symbol.of(scope);
      boolean hidden = insideHidden || own == null || own.visibility() == Symbol.Visibility.PRIVATE;
      for (Operation op : scope.regionAt(0).entry()) {
        Symbol symbol = Symbol.of(op);
        Member member = new Member(op, scope, hidden);
        if (symbol != null
            && symbol.isDiscardableWhenUnused()
            && (hidden || symbol.visibility() == Symbol.Visibility.PRIVATE)
            && !op.isUsed()
            && !named.contains(op)) {
          unproven.put(op, member);
        } else {
          pending.push(member);
        }
      }
    }

    /**
     * Each table on the way to the symbol is live too. One that is not open yet will find its
     * members named.
     */
    private void prove(Operation scope, SymbolRefAttr reference) {
      Operation found = scope;
      for (StringAttr name : reference.path()) {
        found = found.has(SymbolScope.class) ? tables.of(found).lookUp(name) : null;
        if (found == null) {
          return;
        }
        Member member = named.add(found) ? unproven.remove(found) : null;
        if (member != null) {
          pending.push(member);
        }
      }
    }
  }
}
