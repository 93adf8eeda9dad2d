package org.mlir4j.ir.trait;

import java.util.List;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Parallel;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.symbol.SymbolTables;
import org.mlir4j.schema.Verify;

/** The op's one block is a table of symbols. */
public interface SymbolScope extends Trait {
  /** No name stands twice, and every use inside is sound. */
  @Verify(afterRegions = true)
  static void verify(Operation scope) {
    if (scope.regionCount() != 1 || !scope.regionAt(0).hasOneBlock()) {
      throw scope.error("a symbol table needs one region with one block");
    }
    SymbolTables tables = new SymbolTables();
    tables.of(scope).verifyUnique();
    List<Operation> members = scope.regionAt(0).entry().ops();
    IntConsumer verifyMember = i -> verifyUses(members.get(i), tables);
    if (members.size() < Parallel.WORTHWHILE_OPS) {
      IntStream.range(0, members.size()).forEach(verifyMember);
    } else {
      Parallel.forEach(scope.context(), members.size(), verifyMember);
    }
  }

  private static void verifyUses(Operation member, SymbolTables tables) {
    Operation op = member;
    while (op != null) {
      if (op.definition().isSymbolUser()) {
        op.as(SymbolUser.class).verifySymbolUses(tables);
      }
      op =
          op.regionCount() > 0 && op.has(SymbolScope.class)
              ? Walk.nextSkippingInside(op, member)
              : Walk.next(op, member);
    }
  }
}
