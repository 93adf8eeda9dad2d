package org.mlir4j.dialects.cf;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Successor;

/** Jumps to a block. */
@Op("cf.br")
@Format("$dest (`(` $destOperands^ `:` type($destOperands) `)`)? attr-dict")
public abstract class BranchOp extends Operation implements Pure, Branch {
  @Successor
  public abstract Block dest();

  @Operand
  public abstract OperandRange destOperands();

  @Override
  public OperandRange successorOperands(int successor) {
    return destOperands();
  }

  @Override
  public Block successorFor(Function<Value, @Nullable Attribute> constants) {
    return dest();
  }

  /** br ^b, which nothing else jumps to → the ops of ^b */
  @Canonicalize
  boolean mergeSuccessor(Rewriter rewriter) {
    Block here = parentBlock();
    Block next = dest();
    if (next == here || next.singlePredecessor() == null) {
      return false;
    }
    // A chain is merged from its head, or its last ops would move once for each link.
    Block before = here.singlePredecessor();
    if (before != null && before != next && before.lastOp() instanceof BranchOp) {
      return false;
    }
    List<Value> passed = List.copyOf(destOperands());
    for (Value value : passed) {
      if (value.parentBlock() == next) {
        return false;
      }
    }
    rewriter.erase(this);
    rewriter.mergeBlocks(next, here, passed);
    return true;
  }

  /** br ^b, where ^b is br ^c → br ^c */
  @Canonicalize
  boolean skipForwarder(Rewriter rewriter) {
    return Jump.takeShortcuts(this, rewriter);
  }
}
