package org.mlir4j.dialects.scf.transform;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import org.mlir4j.dialects.cf.Cf;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.rewrite.BlockArguments;

/**
 * A block that stands before several others. It takes the arguments of all, and the number of the
 * one that is meant.
 */
final class Multiplexer {
  private record Target(int number, List<Value> arguments, int offset) {}

  final Block block = new Block();
  private final Lifting lifting;
  private final SequencedMap<Block, Target> targets = new LinkedHashMap<>();
  private final int width;
  private final Location location;

  /** For the targets of some edges, which are still to be {@link #redirect redirected}. */
  Multiplexer(Lifting lifting, List<Edge> edges) {
    this.lifting = lifting;
    Block first = edges.getFirst().target();
    location = edges.getFirst().owner().location();
    first.parentRegion().insertBefore(first.nextBlock(), block);
    for (Edge edge : edges) {
      if (!targets.containsKey(edge.target())) {
        int offset = block.argumentCount();
        targets.put(
            edge.target(),
            new Target(
                targets.size(),
                List.copyOf(block.addArguments(edge.target().argumentTypes(), location)),
                offset));
      }
    }
    width = block.argumentCount();
    if (targets.size() > 1) {
      block.addArgument(lifting.number(0).type(), location);
    }
  }

  /** A multiplexer that the edges go through to their targets. */
  static Block join(Lifting lifting, List<Edge> edges) {
    Multiplexer multiplexer = new Multiplexer(lifting, edges);
    edges.forEach(edge -> multiplexer.redirect(edge, List.of()));
    multiplexer.dispatch(multiplexer.block);
    return multiplexer.block;
  }

  /** Points an edge here; it also passes what arguments added since need. */
  void redirect(Edge edge, List<Value> further) {
    Target target = requireNonNull(targets.get(edge.target()));
    OperandRange passed = BlockArguments.passedAlong(edge);
    List<Value> operands = new ArrayList<>();
    for (int i = 0; i < width; i++) {
      int own = i - target.offset;
      operands.add(
          own >= 0 && own < passed.size()
              ? passed.get(own)
              : lifting.poison(block.argument(i).type()));
    }
    if (targets.size() > 1) {
      operands.add(lifting.number(target.number));
    }
    operands.addAll(further);
    passed.assign(operands);
    edge.set(block);
  }

  /** Leaves a target out of the dispatch, and returns the arguments that are meant for it. */
  List<Value> take(Block target) {
    return requireNonNull(targets.remove(target)).arguments;
  }

  /** Ends a block with a branch to the target that is meant. */
  void dispatch(Block from) {
    Builder builder = Builder.atEnd(from).locateAt(location);
    Map.Entry<Block, Target> last = targets.pollLastEntry();
    if (targets.isEmpty()) {
      Cf.br(builder, last.getKey(), last.getValue().arguments);
      return;
    }
    Value chosen = block.argument(width);
    DenseElementsAttr cases =
        Cf.caseValues(
            chosen.type(),
            targets.values().stream()
                .map(target -> WideInt.of(Integer.SIZE, target.number))
                .toList());
    Cf.switchOp(
        builder,
        chosen,
        last.getKey(),
        last.getValue().arguments,
        cases,
        List.copyOf(targets.keySet()),
        targets.values().stream().map(Target::arguments).toList());
  }
}
