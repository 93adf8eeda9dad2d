package org.mlir4j.fortran.acc.host;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.fortran.acc.TerminatorOp;
import org.mlir4j.fortran.acc.YieldOp;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.fortran.transform.Edits;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Terminator;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Rewriter;

/** Puts the code of a construct or of a recipe in the place where it runs. */
final class Bodies {
  private Bodies() {}

  /** Moves the code of a region to the builder's place, and gives the values that it yields. */
  static List<Value> inline(Region region, List<Value> arguments, Builder b) {
    if (region.isEmpty()) {
      return List.of();
    }
    Block entry = region.entry();
    for (int i = entry.argumentCount() - 1; i >= 0; i--) {
      entry.argument(i).replaceUsesWith(arguments.get(i));
      entry.eraseArgument(i);
    }
    hoistVariables(region, b.insertionBlock());
    Operation last = entry.lastOp();
    boolean isStraight =
        region.hasOneBlock() && (last == null || isEnd(last) || !last.has(Terminator.class));
    return isStraight ? moveOps(entry, b) : moveBlocks(region, b);
  }

  private static List<Value> moveOps(Block block, Builder b) {
    List<Value> yielded = List.of();
    for (Operation op : block.ops()) {
      if (isEnd(op)) {
        yielded = List.copyOf(op.allOperands());
        op.erase();
      } else {
        op.detach();
        b.insert(op);
      }
    }
    return yielded;
  }

  private static List<Value> moveBlocks(Region region, Builder b) {
    List<Operation> ends =
        region.blocks().stream().map(Block::terminator).filter(Bodies::isEnd).toList();
    Operation scope =
        Scf.executeRegion(b, ends.isEmpty() ? List.of() : ends.getFirst().operandTypes());
    scope.regionAt(0).takeBlocks(region);
    for (Operation end : ends) {
      Scf.yieldOp(Builder.before(end).locateAt(end), end.allOperands());
      end.erase();
    }
    return scope.allResults();
  }

  /** As {@link #inline}, and the region stays as it is. */
  static List<Value> run(Region region, List<Value> arguments, Builder b) {
    return inline(copyOf(region), arguments, b);
  }

  static Region copyOf(Region region) {
    Region copy = new Region();
    new Cloner().cloneInto(region, copy, null);
    return copy;
  }

  private static boolean isEnd(Operation op) {
    return op instanceof YieldOp || op instanceof TerminatorOp;
  }

  /** The stack must not grow each time that a construct runs. */
  static void hoistVariables(Region region, Block place) {
    for (Block block : region) {
      for (Operation op : block.ops()) {
        if (Host.isVariable(op) && op.operandCount() == 0) {
          Block scope = Variables.scopeOf(place);
          op.detach();
          scope.insertBefore(scope.firstOp(), op);
        }
      }
    }
  }

  /**
   * Puts the memrefs of dynamic size that a region of one block makes on the heap, and gives them
   * to be freed. The stack would grow at each run.
   */
  static List<Value> spill(Region region) {
    List<Value> spilled = new ArrayList<>();
    for (Operation op : region.hasOneBlock() ? region.entry().ops() : List.<Operation>of()) {
      if (op instanceof AllocaOp alloca && op.operandCount() > 0) {
        Rewriter rewriter = Edits.at(op, new Rewriter(op.context()));
        spilled.add(
            MemRef.alloc(
                rewriter,
                (MemRefType) op.resultAt(0).type(),
                alloca.dynamicSizes(),
                alloca.symbolOperands()));
        rewriter.replace(op, spilled.getLast());
      }
    }
    return spilled;
  }
}
