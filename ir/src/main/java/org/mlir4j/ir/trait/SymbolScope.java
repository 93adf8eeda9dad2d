package org.mlir4j.ir.trait;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.schema.Verify;

/** The op's one block is a table of symbols. */
public interface SymbolScope extends Trait {
  /** There is one block. */
  @Verify(afterRegions = true)
  static void verify(Operation scope) {
    if (scope.regionCount() != 1 || !scope.regionAt(0).hasOneBlock()) {
      throw scope.error("a symbol table needs one region with one block");
    }
  }

  /** Throws if a name stands twice in a scope, or if a use inside it is not sound. */
  static void verifySymbols(Operation scope) {
    List<Operation> members = scope.regionAt(0).entry().ops();
    List<Operation> users = new ArrayList<>();
    Parallel.inRuns(
            scope.context(), members.size(), (from, to) -> usersIn(members.subList(from, to)))
        .forEach(users::addAll);
    verifySymbols(scope, users);
  }

  /**
   * As {@link #verifySymbols(Operation)}, for a caller that has found the scope's {@link
   * SymbolUser}s.
   */
  static void verifySymbols(Operation scope, List<Operation> users) {
    Block members = scope.regionAt(0).entry();
    if (users.isEmpty() && members.firstOp() == members.lastOp()) {
      return;
    }
    SymbolTables tables = new SymbolTables();
    tables.of(scope).verifyUnique();
    Parallel.inRuns(
        scope.context(),
        users.size(),
        (from, to) -> {
          for (int i = from; i < to; i++) {
            users.get(i).as(SymbolUser.class).verifySymbolUses(tables);
          }
          return to;
        });
  }

  /** The {@link SymbolUser}s among and inside these members of a scope, in order. */
  static List<Operation> usersIn(List<Operation> members) {
    List<Operation> users = new ArrayList<>();
    for (Operation member : members) {
      Operation op = member;
      while (op != null) {
        if (op.definition().isSymbolUser()) {
          users.add(op);
        }
        op =
            op.definition().isSymbolScope()
                ? Walk.nextSkippingInside(op, member)
                : Walk.next(op, member);
      }
    }
    return users;
  }
}
