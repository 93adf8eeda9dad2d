package org.mlir4j.dialects.scf.transform;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.Joined;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.Func;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.dialects.scf.WhileOp;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.location.Location;
import org.mlir4j.rewrite.BlockArguments;

/**
 * Makes an scf.while of blocks that all reach each other: one header, and one latch that decides
 * whether to go round again.
 */
final class Cycle {
  /**
   * A loop that exits into this one carries all that this one is passed, which must not add up
   * along a chain of loops.
   */
  private static final int MAX_PASSED = 16;

  private final Lifting lifting;
  private final Set<Block> blocks;
  private final List<Edge> entries = new ArrayList<>();
  private final List<Edge> exits = new ArrayList<>();
  private List<Edge> repeats = new ArrayList<>();

  Cycle(Lifting lifting, List<Block> members) {
    this.lifting = lifting;
    blocks = new LinkedHashSet<>(members);
    Set<Block> entered = new HashSet<>();
    for (Block block : members) {
      for (Edge edge = block.firstEdge(); edge != null; edge = edge.next()) {
        if (!blocks.contains(edge.owner().parentBlock())) {
          entries.add(edge);
          entered.add(block);
        }
      }
    }
    for (Block block : members) {
      for (int i = 0; i < block.terminator().successorCount(); i++) {
        Edge edge = block.terminator().edgeAt(i);
        if (!blocks.contains(edge.target())) {
          exits.add(edge);
        } else if (entered.contains(edge.target())) {
          repeats.add(edge);
        }
      }
    }
  }

  /** Returns the loop's body, in which the edges that went round again are gone. */
  Region lift() {
    Location location = repeats.getFirst().owner().location();
    Block header =
        entries.size() == 1
            ? entries.getFirst().target()
            : Multiplexer.join(lifting, Joined.of(entries, repeats));
    blocks.add(header);
    Multiplexer latch = new Multiplexer(lifting, Joined.of(repeats, exits));
    Value again = latch.block.addArgument(lifting.number(0).type(), location);
    repeats.forEach(edge -> latch.redirect(edge, List.of(lifting.number(1))));
    exits.forEach(edge -> latch.redirect(edge, List.of(lifting.number(0))));
    blocks.add(latch.block);
    List<Value> carried = new ArrayList<>(latch.take(header));

    Block outer = new Block();
    header.parentRegion().insertBefore(header, outer);
    outer.addArguments(header.argumentTypes(), location);
    entries.forEach(edge -> edge.set(outer));
    if (exits.isEmpty()) {
      endUnreachably(outer, location);
    } else {
      latch.dispatch(outer);
    }

    Builder builder = lifting.builder.locateAt(location);
    Region body = new Region();
    for (Block block :
        Joined.startingWith(header, blocks.stream().filter(block -> block != header).toList())) {
      body.insertBefore(null, block);
    }
    List<Value> escaping = Lifting.escaping(blocks);
    carried.addAll(lifting.carryTo(latch.block, escaping));
    escaping.forEach(value -> header.addArgument(value.type(), value.location()));
    WhileOp loop =
        Scf.whileOp(
            builder.insertAtStart(outer), Value.typesOf(carried), initialValues(outer, escaping));
    loop.regionAt(0).takeBlocks(body);
    builder.addBlock(
        loop.regionAt(1), loop.resultTypes(), arguments -> Scf.yieldOp(builder, arguments));
    for (int i = 0; i < escaping.size(); i++) {
      Lifting.replaceOutside(escaping.get(i), loop.resultAt(carried.size() - escaping.size() + i));
    }
    builder.insertAtEnd(latch.block);
    Scf.condition(builder, Arith.trunci(builder, builder.context().i1(), again), carried);
    return loop.regionAt(0);
  }

  /** After a loop without an end. */
  private void endUnreachably(Block block, Location location) {
    Builder builder = Builder.atEnd(block).locateAt(location);
    if (block.parentOp() instanceof FuncOp function) {
      Func.returnOp(builder, function.signature().results().stream().map(lifting::poison).toList());
    } else {
      Ub.unreachable(builder);
    }
    lifting.shareExit(block.terminator());
  }

  /**
   * Values that only leave the loop start as poison, which the entering edges pass, as they do
   * upstream.
   */
  private List<Value> initialValues(Block outer, List<Value> escaping) {
    List<Value> unset = escaping.stream().map(value -> lifting.poison(value.type())).toList();
    if (entries.size() == 1 || outer.argumentCount() + unset.size() > MAX_PASSED) {
      return Joined.of(outer.arguments(), unset);
    }
    unset.forEach(value -> outer.addArgument(value.type(), value.location()));
    entries.forEach(edge -> BlockArguments.passedAlong(edge).append(unset));
    return outer.arguments();
  }
}
