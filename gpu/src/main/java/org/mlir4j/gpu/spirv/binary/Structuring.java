package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.SequencedSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.op.Construct;
import org.mlir4j.gpu.spirv.op.MergeOp;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;

/** Moves the blocks of each selection and loop of a function into an op, the outermost first. */
final class Structuring {
  /** What a merge instruction says. A selection has no continue target. */
  record Header(Block block, Block merge, @Nullable Block continueTarget, Attribute control) {}

  /** How deep SPIR-V lets control flow nest. */
  private static final int DEEPEST = 1023;

  private final List<Header> headers = new ArrayList<>();
  private final IdentityHashMap<Block, Header> byBlock = new IdentityHashMap<>();
  private final IdentityHashMap<Region, Integer> depths = new IdentityHashMap<>();

  Structuring(List<Header> declared) {
    Set<Block> merges = new HashSet<>();
    Set<Block> heads = new HashSet<>();
    for (Header header : declared) {
      if (!merges.add(header.merge)
          || !heads.add(header.block)
          || header.merge.isEntry()
          || header.merge == header.block) {
        throw malformed();
      }
    }
    for (Header header : declared) {
      Block block = header.block;
      // What a selection's header computes before it decides stays outside.
      boolean splits =
          header.continueTarget == null
              && (!block.hasOneOp()
                  || block.argumentCount() > 0
                  || block.isEntry()
                  || merges.contains(block));
      headers.add(
          splits ? new Header(splitOffJump(block), header.merge, null, header.control) : header);
      byBlock.put(headers.getLast().block, headers.getLast());
    }
  }

  private static MlirException malformed() {
    return MlirException.of(
        "the function has a selection or a loop that is entered other than at its header, or is left other than through its own merge block; the spirv dialect cannot hold that");
  }

  private static Block splitOffJump(Block block) {
    Block rest = block.splitBefore(block.terminator());
    Spirv.branch(Builder.atEnd(block), rest);
    return rest;
  }

  void run() {
    headers.forEach(this::structure);
  }

  /** The blocks of a construct, breadth first. */
  private SequencedSet<Block> collect(Header header) {
    SequencedSet<Block> inside = new LinkedHashSet<>(List.of(header.block));
    Deque<Block> pending = new ArrayDeque<>(inside);
    Deque<Block> declared = new ArrayDeque<>();
    while (!pending.isEmpty() || !declared.isEmpty()) {
      boolean isReached = !pending.isEmpty();
      Block block = isReached ? pending.remove() : declared.remove();
      if (!isReached && (block == header.merge || !inside.add(block))) {
        continue;
      }
      if (block.parentRegion() != header.merge.parentRegion()
          || block.firstOp() instanceof Construct
          || block.isEntry()
          || block.terminator() instanceof MergeOp) {
        throw malformed();
      }
      for (Block next : block.successors()) {
        if (next != header.merge && inside.add(next)) {
          pending.add(next);
        }
      }
      Header nested = byBlock.get(block);
      if (nested != null) {
        declared.add(nested.merge);
        declared.add(Objects.requireNonNullElse(nested.continueTarget, nested.merge));
      }
    }
    return inside;
  }

  /** The blocks of a construct that is entered only at its header. A loop's latch is the last. */
  private SequencedSet<Block> blocksOf(Header header) {
    Block head = header.block;
    boolean isLoop = header.continueTarget != null;
    SequencedSet<Block> inside = collect(header);
    for (Block block : inside) {
      if (block != head && !edges(block, inside, false).isEmpty()) {
        throw malformed();
      }
    }
    List<Edge> back = edges(head, inside, true);
    if (back.size() != (isLoop ? 1 : 0)) {
      throw malformed();
    }
    if (isLoop) {
      Block latch = back.getFirst().owner().parentBlock();
      inside.addLast(latch == head ? splitOffJump(head) : latch);
    }
    return inside;
  }

  private void structure(Header header) {
    Block head = header.block;
    Region outer = header.merge.parentRegion();
    boolean isLoop = header.continueTarget != null;
    SequencedSet<Block> inside = blocksOf(header);
    Region body = new Region();
    Block exit = body.addBlock();
    Builder builder = new Builder(header.control.context());
    List<Value> merged =
        new ArrayList<>(exit.addArguments(header.merge.argumentTypes(), builder.location()));
    Block host = hostFor(header.merge, inside);
    edges(header.merge, inside, true).forEach(edge -> edge.set(exit));
    List<Value> replaced = new ArrayList<>(host.arguments());
    List<Value> escaping = escaping(inside);
    merged.addAll(escaping);
    replaced.addAll(escaping);
    Operation op =
        builder
            .insertAtStart(host)
            .create(
                builder
                    .state(isLoop ? "spirv.mlir.loop" : "spirv.mlir.selection")
                    .setAttribute(isLoop ? "loop_control" : "selection_control", header.control)
                    .addResults(Value.typesOf(merged))
                    .addRegions(1));
    useResults(op, replaced, inside);
    edges(head, inside, false).forEach(edge -> edge.set(host));
    if (isLoop) {
      Block entry = new Block();
      body.insertBefore(exit, entry);
      Spirv.branch(
          builder.insertAtEnd(entry),
          head,
          host.addArguments(head.argumentTypes(), builder.location()));
    }
    for (Block block : inside) {
      block.detach();
      body.insertBefore(exit, block);
    }
    Spirv.mlirMerge(builder.insertAtEnd(exit), merged);
    op.regionAt(0).takeBlocks(body);
    int depth = depths.getOrDefault(outer, 0) + 1;
    if (depth > DEEPEST) {
      throw MlirException.of("control flow nests more than %s deep", DEEPEST);
    }
    depths.put(op.regionAt(0), depth);
  }

  /**
   * The block that gets the op: the merge block, or a new one before it if something else jumps
   * there too.
   */
  private static Block hostFor(Block merge, Set<Block> inside) {
    if (edges(merge, inside, false).isEmpty()
        && !(merge.terminator() instanceof MergeOp)
        && !(merge.firstOp() instanceof Construct)) {
      return merge;
    }
    Block host = new Block();
    merge.parentRegion().insertBefore(merge, host);
    Spirv.branch(
        Builder.atEnd(host),
        merge,
        host.addArguments(merge.argumentTypes(), merge.terminator().location()));
    return host;
  }

  /**
   * Makes the ops outside a construct use its results, which its block then needs no arguments for.
   */
  private static void useResults(Operation op, List<Value> replaced, Set<Block> inside) {
    for (int i = 0; i < replaced.size(); i++) {
      for (Use use : List.copyOf(replaced.get(i).uses())) {
        if (!inside.contains(use.owner().parentBlock())) {
          use.set(op.resultAt(i));
        }
      }
    }
    Block host = op.parentBlock();
    while (host.argumentCount() > 0) {
      if (host.argument(host.argumentCount() - 1).isUsed()) {
        throw malformed();
      }
      host.eraseArgument(host.argumentCount() - 1);
    }
  }

  /** The values of some blocks that other blocks use. */
  private static List<Value> escaping(Set<Block> inside) {
    List<Value> escaping = new ArrayList<>();
    for (Block block : inside) {
      for (Value argument : block.arguments()) {
        if (escapes(argument, inside)) {
          escaping.add(argument);
        }
      }
      for (Operation op = block.firstOp(); op != null; op = op.nextOp()) {
        if (op.resultCount() == 1 && escapes(op.resultAt(0), inside)) {
          escaping.add(op.resultAt(0));
        }
      }
    }
    return escaping;
  }

  private static List<Edge> edges(Block target, Set<Block> inside, boolean fromInside) {
    return target.incomingEdges().stream()
        .filter(edge -> inside.contains(edge.owner().parentBlock()) == fromInside)
        .toList();
  }

  private static boolean escapes(Value value, Set<Block> inside) {
    for (Use use = value.firstUse(); use != null; use = use.next()) {
      Block user = use.owner().parentBlock();
      if (user != value.parentBlock() && !inside.contains(user)) {
        return true;
      }
    }
    return false;
  }
}
