package org.mlir4j.dialects.memref;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.NoRegionArguments;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/** Runs a block, and then frees what it allocated on the stack. */
@Op(value = "memref.alloca_scope", implicitTerminator = "memref.alloca_scope.return")
public abstract class AllocaScopeOp extends Operation
    implements AutomaticAllocationScope, RegionBranch, RecursiveEffects, NoRegionArguments {
  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region bodyRegion();

  @Parse
  static void parse(OpParser in, OpState state) {
    state.addResults(in.arrowTypes()).addRegion(in.ensureTerminator(in.region(), state));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ');
    if (resultCount() > 0) {
      out.print(" -> (").printTypesOf(results()).print(')');
    }
    out.print(' ').printRegion(bodyRegion(), false, resultCount() > 0).printAttributes(this);
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return List.of(
        from == null ? RegionSuccessor.enter(bodyRegion()) : RegionSuccessor.leave(this));
  }

  /** alloca_scope { body } → body, if it allocates nothing, or the scope around it ends as soon */
  @Canonicalize
  boolean inline(Rewriter rewriter) {
    return ((isLastInRegion(this) && parentRegion().owner().has(AutomaticAllocationScope.class))
            || ownOps().stream().noneMatch(AllocaScopeOp::mayAllocateOnStack))
        && rewriter.replaceWithBlock(this, bodyRegion().entry(), List.of());
  }

  /**
   * scope { …; op { …; alloca_scope { alloca } } } → scope { …; alloca; op { …; alloca_scope {} } }
   */
  @Canonicalize
  boolean hoistAllocas(Rewriter rewriter) {
    Operation outermost = this;
    while (isLastInRegion(outermost)
        && !outermost.parentRegion().owner().has(AutomaticAllocationScope.class)) {
      outermost = outermost.parentRegion().owner();
      if (outermost.has(IsolatedFromAbove.class)) {
        return false;
      }
    }
    if (outermost == this || !isLastInRegion(outermost)) {
      return false;
    }
    Operation holder = outermost;
    List<Operation> hoisted =
        ownOps().stream()
            .filter(op ->
                op instanceof AllocaOp
                    && op.allOperands().stream()
                        .noneMatch(size -> holder.holds(size.parentBlock().parentRegion().owner())))
            .toList();
    hoisted.forEach(alloca -> rewriter.moveBefore(alloca, holder));
    return !hoisted.isEmpty();
  }

  /** The ops inside that no nested scope holds. */
  private List<Operation> ownOps() {
    List<Operation> own = new ArrayList<>();
    for (Operation op = Walk.next(this, this);
        op != null;
        op =
            op.has(AutomaticAllocationScope.class)
                ? Walk.nextSkippingInside(op, this)
                : Walk.next(op, this)) {
      own.add(op);
    }
    return own;
  }

  private static boolean mayAllocateOnStack(Operation op) {
    return op instanceof AllocaOp || Effects.own(op) == null;
  }

  private static boolean isLastInRegion(Operation op) {
    Operation next = op.nextOp();
    return op.parentOp() != null
        && op.parentRegion().hasOneBlock()
        && next != null
        && next.nextOp() == null
        && next.definition().mayBeTerminator();
  }
}
