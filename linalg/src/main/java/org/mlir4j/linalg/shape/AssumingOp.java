package org.mlir4j.linalg.shape;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Result;

/** Runs its block, which may rely on the constraints behind a witness. */
@Op(value = "shape.assuming", implicitTerminator = "shape.assuming_yield")
public abstract class AssumingOp extends Operation implements RegionBranch, RecursiveEffects {
  @Operand(Kinds.Witness.class)
  public abstract Value witness();

  @Result
  public abstract List<Value> results();

  @Body(minBlocks = 1, maxBlocks = 1)
  public abstract Region doRegion();

  @Parse
  static void parse(OpParser in, OpState state) {
    state
        .addOperand(in.resolve(in.operand(), Shape.witnessType(in.context())))
        .addResults(in.arrowTypes())
        .addRegion(in.ensureTerminator(in.region(), state));
    in.attributes(state);
  }

  @Override
  public void printSyntax(OpPrinter out) {
    out.print(' ').print(witness());
    if (resultCount() > 0) {
      out.print(" -> (").printTypesOf(results()).print(')');
    }
    out.print(' ').printRegion(doRegion(), false, resultCount() > 0).printAttributes(this);
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return List.of(from == null ? RegionSuccessor.enter(doRegion()) : RegionSuccessor.leave(this));
  }

  /** assuming true { body } → body */
  @Canonicalize
  boolean inline(Rewriter rewriter) {
    return witness().isOne() && rewriter.replaceWithBlock(this, doRegion().entry(), List.of());
  }

  /** a, b = assuming { yield x, y } → a = assuming { yield x }, if b is not used */
  @Canonicalize
  boolean dropUnused(Rewriter rewriter) {
    List<Value> used = results().stream().filter(Value::isUsed).toList();
    if (used.size() == resultCount()) {
      return false;
    }
    Operation exit = doRegion().entry().terminator();
    rewriter.modify(
        exit,
        () ->
            exit.allOperands()
                .assign(
                    used.stream()
                        .map(result -> exit.operandAt(((OpResult) result).index()))
                        .toList()));
    Operation fewer = rewriter.withResults(this, Value.typesOf(used));
    rewriter.replaceUses(used, fewer.allResults());
    return rewriter.erase(this);
  }
}
