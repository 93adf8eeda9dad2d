package org.mlir4j.rewrite.inline;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Cloner;
import org.mlir4j.ir.Dialect;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.ir.trait.Call;
import org.mlir4j.ir.trait.ReturnLike;
import org.mlir4j.rewrite.Rewriter;

/** Replaces one call by the body of its callee. */
public final class CallInlining {
  private CallInlining() {}

  /** Whether the call, the callee, the op around the call and each op of the body allow it. */
  public static boolean isLegal(Operation call, Region body) {
    Operation callee = body.owner();
    Region destination = call.parentRegion();
    if (call.definition().isTerminator()
        || !allowsCallInlining(call)
        || !allowsCallInlining(callee)
        || !Value.haveSameTypes(call.as(Call.class).callArguments(), body.entry().arguments())
        || !admits(destination.owner(), body, call)
        || !(isStraight(body)
            || (mayBranch(destination, callee)
                && body.blocks().stream().allMatch(CallInlining::canJoin)))) {
      return false;
    }
    for (Block block : body) {
      if (block.terminator().has(ReturnLike.class)
          && !Value.haveSameTypes(block.terminator().allOperands(), call.allResults())) {
        return false;
      }
    }
    for (Operation op = Walk.next(callee, callee); op != null; op = Walk.next(op, callee)) {

      if (op == call
          || !dialectAllows(op)
          || (op.has(Inlining.class) && !op.as(Inlining.class).mayBeInlinedInto(destination))) {
        return false;
      }
    }
    return true;
  }

  private static boolean dialectAllows(Operation op) {
    Dialect dialect = op.definition().dialect();
    return dialect != null && dialect.allowsInlining();
  }

  private static boolean allowsCallInlining(Operation op) {
    return dialectAllows(op)
        && (!op.has(Inlining.class) || op.as(Inlining.class).allowsCallInlining());
  }

  private static boolean admits(Operation host, Region body, Operation call) {
    return dialectAllows(host)
        && (!host.has(Inlining.class)
            || host.as(Inlining.class).admitsInlined(body, call.as(Call.class)));
  }

  private static boolean isStraight(Region body) {
    return body.hasOneBlock() && body.entry().terminator().has(ReturnLike.class);
  }

  private static boolean mayBranch(Region region, Operation callee) {
    OpDefinition host = region.owner().definition();
    return host == callee.definition()
        || (!host.allowsOnlyOneBlock() && !host.mayHaveGraphRegions());
  }

  private static boolean canJoin(Block block) {
    return !block.terminator().has(ReturnLike.class) || block.terminator().has(InlinedReturn.class);
  }

  /**
   * Inlines a call for which that {@link #isLegal is legal}, and erases it. Each new op is located
   * at its own place, called from the call's.
   *
   * @param consume whether to move the body, which leaves it empty, and not to copy it
   * @return the ops that took the call's place, at any depth
   */
  public static List<Operation> inline(Operation call, Region body, boolean consume) {
    List<Value> arguments = List.copyOf(call.as(Call.class).callArguments());
    boolean straight = isStraight(body);
    Region source = consume ? body : new Region();
    if (!consume) {
      new Cloner().cloneInto(body, source, null);
    }
    List<Operation> ops = new ArrayList<>();
    source.walk(ops::add);
    relocate(source, ops, call.location());
    if (body.owner().has(Inlining.class)) {
      body.owner().as(Inlining.class).adaptInlined(source, call.as(Call.class));
    }
    Rewriter rewriter = new Rewriter(call.context());
    if (straight) {
      rewriter.replaceWithBlock(call, source.entry(), arguments);
    } else {
      splice(rewriter, call, source, arguments);
    }
    ops.removeIf(Operation::isErased);
    return ops;
  }

  private static void splice(
      Rewriter rewriter, Operation call, Region source, List<Value> arguments) {
    Block head = call.parentBlock();
    Block continuation = head.splitBefore(call.nextOp());
    rewriter.replace(call, continuation.addArguments(call.resultTypes(), call.location()));
    Block entry = source.entry();
    for (Block block : source.blocks()) {
      Operation exit = block.terminator();
      head.parentRegion().insertBefore(continuation, block);
      if (exit.has(ReturnLike.class)) {
        exit.as(InlinedReturn.class).branchTo(Builder.before(exit), continuation);
        exit.erase();
      }
    }
    rewriter.mergeBlocks(entry, head, arguments);
  }

  private static void relocate(Region source, List<Operation> ops, Location caller) {
    if (caller instanceof UnknownLocation) {
      return;
    }
    relocateArguments(source, caller);
    for (Operation op : ops) {
      op.setLocation(CallSiteLocation.get(op.location(), caller));
      for (int i = 0; i < op.regionCount(); i++) {
        relocateArguments(op.regionAt(i), caller);
      }
    }
  }

  private static void relocateArguments(Region region, Location caller) {
    for (Block block : region) {
      for (int i = 0; i < block.argumentCount(); i++) {
        block.argument(i).setLocation(CallSiteLocation.get(block.argument(i).location(), caller));
      }
    }
  }
}
