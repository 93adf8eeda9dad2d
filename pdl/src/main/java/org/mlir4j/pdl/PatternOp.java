package org.mlir4j.pdl;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.OptionalSymbol;
import org.mlir4j.ir.trait.SingleBlock;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/**
 * One pattern: what to match, and then a {@link RewriteOp}. Of several that match, the one of
 * highest benefit applies.
 */
@Op(value = "pdl.pattern", defaultDialect = "pdl")
@Format("($sym_name^)? `:` `benefit` `(` $benefit `)` attr-dict-with-keyword $bodyRegion")
public abstract class PatternOp extends Operation
    implements IsolatedFromAbove, SingleBlock, OptionalSymbol {
  @Property(Holds.Benefit.class)
  public abstract int benefit();

  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract @Nullable String name();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region bodyRegion();

  /** The op that ends it. */
  public final RewriteOp rewrite() {
    return (RewriteOp) bodyRegion().entry().terminator();
  }

  @Override
  protected void verifyRegions() {
    Block body = bodyRegion().entry();
    if (!(body.lastOp() instanceof RewriteOp)) {
      throw error("it must end with 'pdl.rewrite'");
    }
    if (body.argumentCount() > 0) {
      throw error("its body cannot have arguments");
    }
    bodyRegion()
        .walk(op -> {
          if (!op.definition().dialectName().equals("pdl") || op instanceof PatternOp) {
            throw error("it cannot hold '%s'", op.opName()).note(op.location(), "which is here");
          }
        });
    Operation matched = body.firstOp();
    while (matched != null && !(matched instanceof OperationOp)) {
      matched = matched.nextOp();
    }
    if (matched == null) {
      throw error("it matches no operation");
    }
    verifyConnected(body);
  }

  /** All the ops and values that the rewrite uses can be reached from each other. */
  private void verifyConnected(Block body) {
    Operation first = null;
    Set<Operation> reached = null;
    for (Operation op : body) {
      if (!isNeeded(op)) {
        continue;
      }
      if (first == null) {
        first = op;
        continue;
      }
      reached = reached != null ? reached : neighbourhood(first);
      if (!reached.contains(op)) {
        throw error("what it matches must be connected")
            .note(op.location(), "this is not connected to the rest");
      }
    }
  }

  /** Whether the op stands for an op or for values, and the rewrite uses that. */
  private static boolean isNeeded(Operation op) {
    if (op instanceof OperationOp
        || op instanceof Entities.Input
        || op instanceof Entities.Projection) {
      for (Use use = op.resultAt(0).firstUse(); use != null; use = use.next()) {
        if (use.owner() instanceof RewriteOp || use.owner().parentOp() instanceof RewriteOp) {
          return true;
        }
      }
    }
    return false;
  }

  private Set<Operation> neighbourhood(Operation start) {
    Set<Operation> reached = new HashSet<>();
    Deque<Operation> pending = new ArrayDeque<>();
    for (Operation op = start; op != null; op = pending.poll()) {
      if (op.parentOp() != this || op instanceof RewriteOp || !reached.add(op)) {
        continue;
      }
      for (Value source : Entities.sourcesOf(op)) {
        if (source instanceof OpResult result) {
          pending.push(result.owner());
        }
      }
      for (int i = 0; i < op.resultCount(); i++) {
        pending.addAll(op.resultAt(i).users());
      }
    }
    return reached;
  }
}
