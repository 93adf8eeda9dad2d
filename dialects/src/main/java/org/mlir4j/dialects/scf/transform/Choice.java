package org.mlir4j.dialects.scf.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.arith.CmpIPredicate;
import org.mlir4j.dialects.cf.SwitchOp;
import org.mlir4j.dialects.scf.Scf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.rewrite.BlockArguments;

/**
 * Makes an scf.if or scf.index_switch of the branch that ends the entry of a graph without cycles.
 */
final class Choice {
  /**
   * From this depth on, an arm takes only so many blocks, and the rest follows the op behind a
   * test. A long chain of early exits thus becomes a sequence, not a nest.
   */
  private static final int DEEP = 16;

  /** The blocks that can only be reached along one edge, and the edges that leave them. */
  private record Arm(Edge edge, Set<Block> blocks, List<Edge> exits) {}

  private final Lifting lifting;
  private final Block entry;
  private final Operation branch;
  private final int depth;
  private final List<Arm> arms = new ArrayList<>();

  /** Whether an arm lacks blocks that only it leads to. They may use its values. */
  private boolean cut;

  private boolean rejoins;

  Choice(Lifting lifting, Block entry, int depth) {
    this.lifting = lifting;
    this.entry = entry;
    this.depth = depth;
    branch = entry.terminator();
  }

  /** False if the branch must stay, because each arm ends the region in a way of its own. */
  boolean lift() {
    List<Edge> exits = new ArrayList<>();
    for (int i = 0; i < branch.successorCount(); i++) {
      arms.add(armOf(branch.edgeAt(i)));
      exits.addAll(arms.getLast().exits);
    }
    if (!rejoins) {
      branch.allSuccessors().forEach(next -> lifting.schedule(next, depth + 1));
      return false;
    }
    Block first = exits.getFirst().target();
    Block continuation =
        exits.stream().allMatch(edge -> edge.target() == first)
            ? first
            : Multiplexer.join(lifting, exits);
    build(continuation);
    return true;
  }

  private Arm armOf(Edge edge) {
    Set<Block> blocks = new LinkedHashSet<>();
    Set<Block> ends = new HashSet<>();
    // For each block met, the first incoming edge that is not yet known to come from the arm.
    Map<Block, @Nullable Edge> unproven = new HashMap<>();
    List<Block> ready = new ArrayList<>();
    if (edge.target().firstEdge() == edge && edge.next() == null) {
      ready.add(edge.target());
    }
    while (!ready.isEmpty() && (depth < DEEP || blocks.size() < DEEP)) {
      Block block = ready.removeLast();
      Operation last = block.terminator();
      (last.successorCount() == 0 ? ends : blocks).add(block);
      for (int i = last.successorCount() - 1; i >= 0; i--) {
        Block next = last.successorAt(i);
        Edge before = unproven.getOrDefault(next, next.firstEdge());
        Edge open = before;
        while (open != null && blocks.contains(open.owner().parentBlock())) {
          open = open.next();
        }
        unproven.put(next, open);
        if (open == null && before != null) {
          ready.add(next);
        }
      }
    }
    cut |= !ready.isEmpty() || !ends.isEmpty();
    List<Edge> exits = new ArrayList<>(blocks.isEmpty() ? List.of(edge) : List.of());
    for (Block block : blocks) {
      for (int i = 0; i < block.terminator().successorCount(); i++) {
        if (!blocks.contains(block.terminator().successorAt(i))) {
          exits.add(block.terminator().edgeAt(i));
        }
      }
    }
    rejoins |= exits.stream().anyMatch(exit -> !ends.contains(exit.target()));
    return new Arm(edge, blocks, exits);
  }

  private void build(Block continuation) {
    List<Region> regions = arms.stream().map(arm -> regionOf(arm, continuation)).toList();
    List<List<Value>> escapes =
        arms.stream().map(arm -> cut ? Lifting.escaping(arm.blocks) : List.<Value>of()).toList();
    List<Value> escaping = escapes.stream().flatMap(List::stream).toList();
    List<Type> types = new ArrayList<>(continuation.argumentTypes());
    types.addAll(Value.typesOf(escaping));
    Builder builder = lifting.builder.locateAt(branch);
    for (int i = 0; i < arms.size(); i++) {
      Block exit = requireNonNull(regions.get(i).lastBlock());
      Arm arm = arms.get(i);
      List<Value> yielded =
          new ArrayList<>(
              arm.blocks.isEmpty() ? BlockArguments.passedAlong(arm.edge) : exit.arguments());
      for (int n = 0; n < arms.size() && !escaping.isEmpty(); n++) {
        yielded.addAll(
            n == i
                ? lifting.carryTo(exit, escapes.get(n))
                : escapes.get(n).stream().map(value -> lifting.poison(value.type())).toList());
      }
      Scf.yieldOp(builder.insertAtEnd(exit), yielded);
    }
    Operation op = structured(builder.insertBefore(branch), types);
    branch.erase();
    for (int i = 0; i < arms.size(); i++) {
      op.regionAt(i).takeBlocks(regions.get(i));
      if (!op.regionAt(i).hasOneBlock()) {
        lifting.schedule(op.regionAt(i).entry(), depth + 1);
      }
    }
    for (int i = 0; i < escaping.size(); i++) {
      Lifting.replaceOutside(escaping.get(i), op.resultAt(continuation.argumentCount() + i));
    }
    Lifting.substitute(continuation, op.allResults());
    Lifting.absorb(entry, continuation);
  }

  /** The arm's blocks, and a last one, still empty, that stands for the continuation. */
  private Region regionOf(Arm arm, Block continuation) {
    Region region = new Region();
    for (Block block : arm.blocks) {
      region.insertBefore(null, block);
    }
    Block exit = region.addBlock();
    if (!arm.blocks.isEmpty()) {
      Lifting.substitute(region.entry(), BlockArguments.passedAlong(arm.edge));
      exit.addArguments(continuation.argumentTypes(), branch.location());
      arm.exits.forEach(edge -> edge.set(exit));
    }
    return region;
  }

  /** An op with an empty region for each successor, in their order. */
  private Operation structured(Builder builder, List<Type> types) {
    if (!(branch instanceof SwitchOp choice)) {
      return Scf.ifOp(builder, types, branch.operandAt(0));
    }
    DenseElementsAttr values = requireNonNull(choice.caseValues());
    Value flag = choice.flag();
    long[] cases =
        IntStream.range(0, arms.size() - 1)
            .mapToLong(i -> values.integerAt(i).resize(Long.SIZE, false).longValue())
            .toArray();
    // Cases that an index cannot tell apart are compared one by one.
    boolean numbered =
        values.integerAt(0).width() > Long.SIZE
            || Arrays.stream(cases).distinct().count() < cases.length;
    Value index =
        numbered
            ? Arith.constantIndex(builder, -1)
            : Arith.indexCastui(builder, builder.context().index(), flag);
    for (int i = cases.length - 1; numbered && i >= 0; i--) {
      cases[i] = i;
      Value matches =
          Arith.cmpi(
              builder,
              CmpIPredicate.EQ,
              flag,
              Arith.constantInt(builder, flag.type(), values.integerAt(i)));
      index = Arith.select(builder, matches, Arith.constantIndex(builder, i), index);
    }
    return Scf.indexSwitch(builder, types, index, cases, cases.length);
  }
}
