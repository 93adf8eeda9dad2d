package org.mlir4j.dialects.cf.transform;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.dialects.cf.Jump;
import org.mlir4j.dialects.memref.AllocaScopeOp;
import org.mlir4j.dialects.scf.ConditionOp;
import org.mlir4j.dialects.scf.ExecuteRegionOp;
import org.mlir4j.dialects.scf.ForOp;
import org.mlir4j.dialects.scf.ForallOp;
import org.mlir4j.dialects.scf.IfOp;
import org.mlir4j.dialects.scf.IndexSwitchOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.dialects.scf.transform.ForallToParallel;
import org.mlir4j.dialects.scf.transform.ParallelToFor;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Turns loops and conditionals into blocks and jumps. */
@PassDef("convert-scf-to-cf")
public record ScfToCf(
    @Option(value = "Accepted and ignored: no pattern is ever rolled back", byDefault = "true")
        boolean allowPatternRollback)
    implements Lowering, LocalPass {
  /** The pass. */
  public ScfToCf() {
    this(true);
  }

  @Override
  public boolean removes(Operation op) {
    return op.opName().startsWith("scf.");
  }

  @Override
  public Set<String> produces() {
    return Set.of("cf", "arith");
  }

  @Override
  public boolean transform(Operation root) {
    Rewriter rewriter = new Rewriter(root.context());
    List<Operation> holders = holdersIn(root);
    if (holders.stream().noneMatch(this::removes)) {
      return false;
    }
    if (holders.stream().anyMatch(op -> op instanceof ForallOp || op instanceof ParallelOp)) {
      root.findAll(ForallOp.class).forEach(loop -> ForallToParallel.convert(loop, rewriter));
      root.findAll(ParallelOp.class).forEach(loop -> ParallelToFor.convert(loop, rewriter));
      holders = holdersIn(root);
    }
    // Outer ops come first and later ops before earlier ones, so each op and block moves only once.
    for (Operation op : holders.reversed()) {
      rewriter.locateAt(op);
      if (op instanceof ForOp loop) {
        lowerFor(loop, rewriter);
      } else if (op instanceof IfOp branch) {
        lowerIf(branch, rewriter);
      } else if (op instanceof WhileOp loop) {
        lowerWhile(loop, rewriter);
      } else if (op instanceof IndexSwitchOp branch) {
        lowerSwitch(branch, rewriter);
      } else if (op instanceof ExecuteRegionOp region) {
        region.inlineBlocks(rewriter);
      }
    }
    return true;
  }

  /**
   * The ops with regions inside an op, each after those it holds. Those in an alloca scope wait
   * until that is lowered, since it has only one block.
   */
  private static List<Operation> holdersIn(Operation root) {
    List<Operation> holders = new ArrayList<>();
    root.walkPostOrder(op -> {
      if (op.regionCount() > 0 && op != root) {
        holders.add(op);
      }
      if (op instanceof AllocaScopeOp && op != root) {
        while (!holders.isEmpty() && op.holds(holders.getLast())) {
          holders.removeLast();
        }
      }
    });
    return holders;
  }

  private static void lowerFor(ForOp loop, Rewriter rewriter) {
    Block head = loop.parentBlock();
    Block rest = rewriter.splitBlock(head, loop.nextOp());
    Block body = loop.body();
    Block test = rewriter.createBlock(head.parentRegion(), rest, List.of());
    for (Value argument : body.arguments()) {
      rewriter.replaceUses(argument, test.addArgument(argument.type(), argument.location()));
    }
    BitSet all = new BitSet();
    all.set(0, body.argumentCount());
    body.eraseArguments(all);
    rewriter.moveBlock(body, head.parentRegion(), rest);

    Value index = test.argument(0);
    Cf.condBr(rewriter, loop.isBelowEnd(rewriter, index), body, rest);
    Operation exit = body.terminator();
    Value next = Arith.addi(rewriter.insertBefore(exit), index, loop.step());
    keepLoopHints(loop, Cf.br(rewriter, test, Joined.startingWith(next, exit.allOperands())));
    rewriter.erase(exit);
    Cf.br(
        rewriter.insertAtEnd(head), test, Joined.startingWith(loop.lowerBound(), loop.initArgs()));
    rewriter.replace(loop, test.arguments().subList(1, test.argumentCount()));
  }

  private static void lowerWhile(WhileOp loop, Rewriter rewriter) {
    Block head = loop.parentBlock();
    Block rest = rewriter.splitBlock(head, loop.nextOp());
    Block before = loop.before().entry();
    Block after = loop.after().entry();
    ConditionOp exit = loop.conditionOp();
    boolean onlyForwards = after.hasOneOp() && loop.yieldedValues().equals(after.arguments());
    Cf.br(rewriter.insertAtEnd(head), before, loop.inits());
    rewriter.moveRegion(loop.before(), head.parentRegion(), rest);
    Operation test =
        Cf.condBr(
            rewriter.insertBefore(exit).locateAt(exit),
            exit.condition(),
            onlyForwards ? before : after,
            exit.args(),
            rest,
            List.of());
    rewriter.locateAt(after.terminator());
    keepLoopHints(loop, onlyForwards ? test : inline(loop.after(), rest, before, rewriter));
    rewriter.replace(loop, exit.args());
    rewriter.erase(exit);
  }

  private static void lowerIf(IfOp branch, Rewriter rewriter) {
    rewriter.fold(branch);
    Block head = branch.parentBlock();
    Block rest = rewriter.splitBlock(head, branch.nextOp());
    Block join = rest;
    if (branch.resultCount() > 0) {
      join = rewriter.createBlock(head.parentRegion(), rest, branch.resultTypes());
      Cf.br(rewriter, rest);
    }
    Cf.condBr(
        rewriter.insertAtEnd(head),
        branch.condition(),
        branch.thenBlock(),
        Objects.requireNonNullElse(branch.elseBlock(), join));
    for (Region region : branch.allRegions()) {
      if (!region.isEmpty()) {
        inline(region, join, join, rewriter);
      }
    }
    rewriter.replace(branch, join.arguments());
  }

  private static void lowerSwitch(IndexSwitchOp branch, Rewriter rewriter) {
    Block head = branch.parentBlock();
    Block rest = rewriter.splitBlock(head, branch.nextOp());
    SequencedMap<WideInt, Jump> cases = new LinkedHashMap<>();
    long[] values = branch.cases();
    for (int i = 0; i < values.length; i++) {
      cases.put(
          WideInt.of(Long.SIZE, values[i]), new Jump(branch.regionAt(i + 1).entry(), List.of()));
    }
    // A narrower flag would make distinct indices look alike.
    Value flag = Arith.indexCast(rewriter.insertAtEnd(head), branch.context().i64(), branch.arg());
    Cf.switchOn(rewriter, flag, new Jump(branch.defaultRegion().entry(), List.of()), cases);
    for (Region region : branch.caseRegions()) {
      inline(region, rest, rest, rewriter);
    }
    inline(branch.defaultRegion(), rest, rest, rewriter);
    rewriter.replace(branch, rest.addArguments(branch.resultTypes(), branch.location()));
  }

  /**
   * Moves a region's one block before another, and turns its yield into a jump, which it returns.
   */
  private static Operation inline(Region region, Block before, Block target, Rewriter rewriter) {
    Operation exit = region.entry().terminator();
    Operation jump = Cf.br(rewriter.insertBefore(exit), target, exit.allOperands());
    rewriter.erase(exit);
    rewriter.moveBlock(region.entry(), before.parentRegion(), before);
    return jump;
  }

  /** LLVM looks for what is said about a loop on the jump that repeats it. */
  private static void keepLoopHints(Operation loop, Operation latch) {
    for (NamedAttribute entry : loop.discardableAttributes().entries()) {
      if (entry.value() instanceof DialectAttribute hint
          && hint.definition().name().startsWith("llvm.")) {
        latch.setAttribute(entry.name().value(), hint);
      }
    }
  }
}
