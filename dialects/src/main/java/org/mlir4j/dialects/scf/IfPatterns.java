package org.mlir4j.dialects.scf;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;

/** The canonicalizations of {@link IfOp}. */
final class IfPatterns {
  private IfPatterns() {}

  /**
   * if c { a } else { b }; if c { d } else { e } → if c { a; d } else { b; e }, and likewise for c
   * and !c
   */
  @Canonicalize
  static boolean mergeWithPrevious(IfOp second, Rewriter rewriter) {
    if (!(second.previousOp() instanceof IfOp first) || !decideAlike(first, second)) {
      return false;
    }
    // The whole run is merged at once, or each step would copy all results so far.
    List<IfOp> run = new ArrayList<>(List.of(first));
    for (Operation op = second;
        op instanceof IfOp next && decideAlike(first, next);
        op = op.nextOp()) {
      run.add(next);
    }
    List<Value> results = run.stream().flatMap(op -> op.results().stream()).toList();
    IfOp merged = Scf.ifOp(rewriter.locateAt(first), Value.typesOf(results), first.condition());
    for (Region target : merged.allRegions()) {
      List<Block> blocks =
          run.stream()
              .map(op ->
                  op.regionAt(
                          op.condition() == first.condition() ? target.index() : 1 - target.index())
                      .firstBlock())
              .filter(Objects::nonNull)
              .toList();
      if (!blocks.isEmpty()) {
        Operation exit = concatenate(blocks, target, rewriter);
        for (int i = 0; i < results.size(); i++) {
          rewriter.replaceUsesIf(
              results.get(i),
              exit.operandAt(i),
              use -> target.contains(use.owner().parentRegion()));
        }
      }
    }
    rewriter.replaceUses(results, merged.results());
    run.forEach(rewriter::erase);
    return true;
  }

  private static boolean decideAlike(IfOp a, IfOp b) {
    return a.condition() == b.condition()
        || IfOp.negated(a.condition()) == b.condition()
        || IfOp.negated(b.condition()) == a.condition();
  }

  /**
   * Makes blocks the one block of a region, and returns its terminator, which yields what they all
   * did.
   */
  private static Operation concatenate(List<Block> blocks, Region target, Rewriter rewriter) {
    Operation exit = blocks.getFirst().terminator();
    List<Value> yielded =
        blocks.stream().flatMap(block -> block.terminator().allOperands().stream()).toList();
    rewriter.modify(exit, () -> exit.setAllOperands(yielded));
    rewriter.moveBlock(blocks.getFirst(), target, null);
    for (Block block : blocks.subList(1, blocks.size())) {
      rewriter.erase(block.terminator());
      rewriter.inlineBlockBefore(block, exit, List.of());
    }
    return exit;
  }

  /** if a { if b { body } } → if a & b { body } */
  @Canonicalize
  static boolean mergeNested(IfOp outer, Rewriter rewriter) {
    if (!(outer.thenBlock().firstOp() instanceof IfOp inner)
        || inner.nextOp() != outer.thenBlock().lastOp()
        || !outer.elseOnlyYields()
        || !inner.elseOnlyYields()) {
      return false;
    }
    List<Value> taken = new ArrayList<>(outer.thenValues());
    List<Value> skipped = outer.elseValues();
    BitSet selected = new BitSet();
    for (int i = 0; i < taken.size(); i++) {
      if (taken.get(i) instanceof OpResult result && result.owner() == inner) {
        if (inner.elseValues().get(result.index()) != skipped.get(i)) {
          return false;
        }
        taken.set(i, inner.thenValues().get(result.index()));
      } else {
        selected.set(i);
      }
    }
    IfOp merged =
        Scf.ifOp(
            rewriter,
            outer.resultTypes(),
            Arith.andi(rewriter, outer.condition(), inner.condition()));
    List<Value> results = new ArrayList<>(merged.results());
    rewriter.insertBefore(merged);
    selected.stream()
        .forEach(i ->
            results.set(
                i, Arith.select(rewriter, outer.condition(), taken.get(i), skipped.get(i))));
    Operation exit = inner.thenBlock().terminator();
    rewriter.modify(exit, () -> exit.setAllOperands(taken));
    rewriter.moveRegion(inner.thenRegion(), merged.thenRegion());
    if (!results.isEmpty()) {
      rewriter.moveRegion(outer.elseRegion(), merged.elseRegion());
    }
    return rewriter.replace(outer, results);
  }

  /** if c { f(c) } else { g(c) } → if c { f(true) } else { g(false) } */
  @Canonicalize
  static boolean propagateCondition(IfOp op, Rewriter rewriter) {
    Value condition = op.condition();
    if (condition.hasOneUse() || condition.constant() != null) {
      return false;
    }
    @Nullable Value[] known = new Value[2];
    boolean changed = false;
    for (Use use : usesPerhapsInside(condition, op)) {
      Region region = use.owner().parentRegion();
      while (region != null && region != op.parentRegion() && region.owner() != op) {
        region = region.parentRegion();
      }
      if (region != null && region.owner() == op) {
        Value constant = known[region.index()];
        constant =
            constant != null
                ? constant
                : Arith.constantInt(rewriter, condition.type(), 1 - region.index());
        known[region.index()] = constant;
        changed = rewriter.setOperand(use, constant);
      }
    }
    return changed;
  }

  /**
   * Searches the value's uses and the op's contents in step, since either may be huge, and stops
   * with the shorter.
   */
  private static List<Use> usesPerhapsInside(Value value, Operation root) {
    List<Use> inside = new ArrayList<>(0);
    Use use = value.firstUse();
    for (Operation op = Walk.next(root, root);
        op != null;
        op = Walk.next(op, root), use = use.next()) {
      if (use == null) {
        return value.uses();
      }
      for (int i = 0; i < op.operandCount(); i++) {
        if (op.operandAt(i) == value) {
          inside.add(op.useAt(i));
        }
      }
    }
    return inside;
  }

  /**
   * if c { yield x } else { yield y } → select(c, x, y), for each result whose two values come from
   * outside
   */
  @Canonicalize
  static boolean selectOuterValues(IfOp op, Rewriter rewriter) {
    BitSet outer = new BitSet(0);
    for (int i = 0; i < op.resultCount(); i++) {
      outer.set(
          i,
          op.thenValues().get(i).parentBlock() != op.thenBlock()
              && op.elseValues().get(i).parentBlock() != op.elseBlock());
    }
    if (outer.isEmpty()) {
      return false;
    }
    outer.stream()
        .forEach(i -> {
          Value x = op.thenValues().get(i);
          Value y = op.elseValues().get(i);
          rewriter.replaceUses(
              op.resultAt(i), x == y ? x : Arith.select(rewriter, op.condition(), x, y));
        });
    for (Region region : op.allRegions()) {
      Operation exit = region.entry().terminator();
      rewriter.modify(exit, () -> exit.allOperands().erase(outer));
    }
    return Rebuilding.dropResults(rewriter, op, outer);
  }

  /** if c { a } else {} → if c { a } */
  @Canonicalize
  static boolean dropEmptyElse(IfOp op, Rewriter rewriter) {
    Block block = op.elseBlock();
    return op.resultCount() == 0
        && block != null
        && block.hasOneOp()
        && rewriter.modify(op, () -> rewriter.eraseBlock(block));
  }

  /** if constant → the body that runs */
  @Canonicalize
  static boolean foldConstant(IfOp op, Rewriter rewriter) {
    if (!(op.condition().constant() instanceof IntegerAttr known)) {
      return false;
    }
    Block taken = known.isZero() ? op.elseBlock() : op.thenBlock();
    return taken == null ? rewriter.erase(op) : rewriter.replaceWithBlock(op, taken, List.of());
  }

  /** if c { yield true } else { yield false } → c, and the other way round → !c */
  @Canonicalize
  static boolean yieldCondition(IfOp op, Rewriter rewriter) {
    boolean changed = false;
    for (int i = 0; i < op.resultCount(); i++) {
      Value result = op.resultAt(i);
      if (result.isUsed()
          && result.type() == op.condition().type()
          && op.thenValues().get(i).constant() instanceof IntegerAttr x
          && op.elseValues().get(i).constant() instanceof IntegerAttr y
          && x.isZero() != y.isZero()) {
        rewriter.replaceUses(
            result,
            y.isZero()
                ? op.condition()
                : Arith.xori(
                    rewriter, op.condition(), Arith.constantInt(rewriter, result.type(), 1)));
        changed = true;
      }
    }
    return changed;
  }

  @Canonicalize
  static boolean simplifyResults(IfOp op, Rewriter rewriter) {
    return op.resultCount() > 0 && Forwarding.simplify(op, rewriter);
  }
}
