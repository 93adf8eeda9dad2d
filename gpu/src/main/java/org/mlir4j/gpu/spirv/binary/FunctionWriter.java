package org.mlir4j.gpu.spirv.binary;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.op.Construct;
import org.mlir4j.gpu.spirv.op.Graphs;
import org.mlir4j.gpu.spirv.op.Jumps;
import org.mlir4j.gpu.spirv.op.LoopOp;
import org.mlir4j.gpu.spirv.op.MergeOp;
import org.mlir4j.gpu.spirv.op.SpirvFuncOp;
import org.mlir4j.gpu.spirv.op.SpirvOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Edge;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.trait.Branch;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.ir.type.FunctionType;

/**
 * Writes one function or graph. Selections and loops become merge instructions, and block arguments
 * phis.
 */
final class FunctionWriter {
  /**
   * A place in the code for the value that an edge passes, and for the label that the edge leaves.
   */
  private record Incoming(int position, Edge edge, int argument) {}

  private final Sections out;
  private final TypeWriter types;
  private final InstructionWriter instructions;
  private final Words code;
  private final IdentityHashMap<Block, Integer> labels = new IdentityHashMap<>();
  private final Map<List<Object>, Integer> sources = new HashMap<>();
  private final List<Incoming> incoming = new ArrayList<>();
  private int current;

  FunctionWriter(ModuleWriter module) {

    out = module.out;
    types = module.types;
    instructions = new InstructionWriter(module);
    code = instructions.code;
  }

  void write(SpirvFuncOp function) {
    int id = named(function);
    FunctionType type = function.type();
    Words target = function.isDeclaration() ? out.declarations : out.functions;
    target.emit(
        Codes.FUNCTION,
        type.results().isEmpty() ? types.voidId() : types.id(type.results().getFirst()),
        id,
        ModuleWriter.number(function, "function_control"),
        types.id(type));
    List<DictionaryAttr> attributes = function.argumentAttributes();
    for (int i = 0; i < attributes.size(); i++) {
      int parameter =
          function.isDeclaration()
              ? out.newId()
              : instructions.define(function.body().entry().argument(i));
      target.emit(Codes.FUNCTION_PARAMETER, types.id(type.inputs().get(i)), parameter);
      Decoration decoration = Spirv.decorationOf(attributes.get(i));
      if (decoration != null) {
        out.decorations.emit(Codes.DECORATE, parameter, Decorations.number(decoration));
      }
    }
    if (!function.isDeclaration()) {
      List<Block> blocks = label(function.body().entry(), List.of());
      current = label(blocks.getFirst());
      target.emit(Codes.LABEL, current);
      contents(blocks.getFirst(), null);
      blocks.subList(1, blocks.size()).forEach(block -> block(block, null));
      incoming.forEach(this::fill);
      target.append(instructions.variables);
      target.append(code);
    }
    target.emit(Codes.FUNCTION_END);
  }

  void write(Graphs.GraphOp graph) {
    if (!graph.body().hasOneBlock()
        || !(graph.body().entry().terminator() instanceof Graphs.GraphOutputsOp outputs)) {
      throw graph.error("its body must be one block that ends in spirv.ARM.GraphOutputs");
    }
    List<Type> inputs = graph.type().inputs();
    code.emit(
        Codes.GRAPH,
        out.declare(
            Codes.TYPE_GRAPH,
            0,
            new Words()
                .add(inputs.size())
                .add(types.ids(inputs))
                .add(types.ids(graph.type().results()))
                .toArray()),
        named(graph));
    for (int i = 0; i < inputs.size(); i++) {
      code.emit(
          Codes.GRAPH_INPUT,
          types.id(inputs.get(i)),
          instructions.define(graph.body().entry().argument(i)),
          types.word(i));
    }
    for (Operation op : graph.body().entry()) {
      if (op != outputs) {
        instructions.write(op);
      }
    }
    for (int i = 0; i < outputs.operandCount(); i++) {
      code.emit(Codes.GRAPH_SET_OUTPUT, instructions.id(outputs.operandAt(i)), types.word(i));
    }
    code.emit(Codes.GRAPH_END);
    out.graphs.append(code);
  }

  private int named(Operation function) {
    StringAttr name = function.as(Symbol.class).symbolName();
    int id = out.symbol(name);
    out.name(id, name);
    Decorations.write(out.decorations, id, function, function.allAttributes());
    return id;
  }

  /**
   * Labels the blocks that a first one reaches, and some that must come last. Lists the former,
   * each after those that dominate it.
   */
  private List<Block> label(Block first, List<Block> last) {
    last.forEach(block -> labels.put(block, out.newId()));
    List<Block> order = new ArrayList<>();
    Deque<Block> pending = new ArrayDeque<>(List.of(first));
    for (int behind = 0; !pending.isEmpty() || behind < last.size(); ) {
      boolean isLast = pending.isEmpty();
      Block block = isLast ? last.get(behind++) : pending.pop();
      if (isLast || !labels.containsKey(block)) {
        if (!isLast) {
          labels.put(block, out.newId());
        }
        order.add(block);
        block.successors().reversed().forEach(pending::push);
      }
    }
    return order;
  }

  private int label(Block block) {
    return requireNonNull(labels.get(block));
  }

  private void open(int label) {
    current = label;
    code.emit(Codes.LABEL, label);
  }

  private void block(Block block, @Nullable Construct headed) {
    open(label(block));
    if (block.argumentCount() > 0) {
      phis(block);
    }
    contents(block, headed);
  }

  private void phis(Block block) {
    List<Edge> edges =
        block.incomingEdges().stream()
            .filter(edge ->
                labels.containsKey(edge.owner().parentBlock())
                    && firstAlike(edge.owner(), edge.index()) == edge.index())
            .toList();
    for (int i = 0; i < block.argumentCount(); i++) {
      Value argument = block.argument(i);
      int type = types.id(argument.type());
      if (edges.isEmpty()) {
        instructions.alias(argument, out.declare(Codes.UNDEF, type));
        continue;
      }
      code.begin(Codes.PHI).add(type).add(instructions.define(argument));
      for (Edge edge : edges) {
        incoming.add(new Incoming(code.size(), edge, i));
        code.add(0).add(0);
      }
      code.end();
    }
  }

  private void fill(Incoming place) {
    Operation jump = place.edge.owner();
    code.set(place.position, instructions.id(passed(jump, place.edge.index()).get(place.argument)));
    code.set(place.position + 1, requireNonNull(sources.get(List.of(jump, place.edge.index()))));
  }

  private static List<Value> passed(Operation jump, int successor) {
    return jump.as(Branch.class).successorOperands(successor);
  }

  /** The first successor of a jump that is the same block, given the same values. */
  private static int firstAlike(Operation jump, int successor) {
    int first = 0;
    while (first < successor
        && !(jump.successorAt(first) == jump.successorAt(successor)
            && passed(jump, first).equals(passed(jump, successor)))) {
      first++;
    }
    return first;
  }

  private void contents(Block block, @Nullable Construct headed) {
    Operation last = block.terminator();
    boolean merges = headed != null;
    if (headed instanceof LoopOp && block.ops().stream().anyMatch(Construct.class::isInstance)) {
      // The merge instruction must stand in the block that the back edge enters.
      int rest = out.newId();
      merge(headed);
      merges = false;
      code.emit(Codes.BRANCH, rest);
      open(rest);
    }
    for (Operation op = block.firstOp(); op != null && op != last; op = op.nextOp()) {
      if (op instanceof Construct nested) {
        construct(nested);
      } else {
        instructions.write(op);
      }
    }
    if (merges) {
      merge(requireNonNull(headed));
    }
    if (last.successorCount() > 0) {
      jump(last);
    } else if (!(last instanceof MergeOp)) {
      instructions.write(last);
    }
  }

  private void merge(Construct op) {
    if (op instanceof LoopOp loop) {
      code.emit(
          Codes.LOOP_MERGE,
          label(op.mergeBlock()),
          label(loop.continueBlock()),
          ModuleWriter.number(op, "loop_control"));
    } else if (op.body().entry().terminator().successorCount() > 1
        || op.body().entry().terminator() instanceof Jumps.SwitchOp) {
      code.emit(
          Codes.SELECTION_MERGE,
          label(op.mergeBlock()),
          ModuleWriter.number(op, "selection_control"));
    }
  }

  private void construct(Construct op) {
    if (op.body().isEmpty()) {
      return;
    }
    Block entry = op.body().entry();
    if (entry.argumentCount() > 0) {
      throw op.error("its first block cannot have arguments");
    }
    List<Block> blocks =
        op instanceof LoopOp loop
            ? label(loop.headerBlock(), List.of(loop.continueBlock(), op.mergeBlock()))
            : label(entry, List.of(op.mergeBlock()));
    if (op instanceof LoopOp) {
      labels.put(entry, current);
      jump(entry.terminator());
    } else {
      code.emit(Codes.BRANCH, label(entry));
    }
    for (Block block : blocks) {
      block(block, block == blocks.getFirst() ? op : null);
    }
    Operation exit = op.mergeBlock().terminator();
    for (int i = 0; i < op.resultCount(); i++) {
      Value merged = exit.operandAt(i);
      instructions.alias(
          op.resultAt(i),
          labels.containsKey(merged.parentBlock())
              ? instructions.id(merged)
              : out.declare(Codes.UNDEF, types.id(merged.type())));
    }
  }

  /**
   * A phi tells edges apart by where they come from. So one that passes other values to a block
   * than an earlier one does gets a block of its own.
   */
  private void jump(Operation op) {
    if (!(op instanceof SpirvOp)) {
      throw op.error("it is no instruction of SPIR-V");
    }
    int[] targets = new int[op.successorCount()];
    Words detours = null;
    for (int i = 0; i < targets.length; i++) {
      Block target = op.successorAt(i);
      targets[i] = label(target);
      if (target.argumentCount() == 0) {
        continue;
      }
      int alike = firstAlike(op, i);
      if (alike < i) {
        targets[i] = targets[alike];
      } else if (op.allSuccessors().indexOf(target) == i) {
        sources.put(List.of(op, i), current);
      } else {
        targets[i] = out.newId();
        sources.put(List.of(op, i), targets[i]);
        detours = detours == null ? new Words() : detours;
        detours.emit(Codes.LABEL, targets[i]);
        detours.emit(Codes.BRANCH, label(target));
      }
    }
    if (op instanceof Jumps.SwitchOp choice) {
      code.begin(Codes.SWITCH).add(instructions.id(choice.selector())).add(targets[0]);
      for (int i = 1; i < targets.length; i++) {
        code.add(
                Words.literal(
                    requireNonNull(choice.literals()).integerAt(i - 1), choice.selector().type()))
            .add(targets[i]);
      }
    } else if (op instanceof Jumps.BranchConditionalOp choice) {
      code.begin(Codes.BRANCH_CONDITIONAL)
          .add(instructions.id(choice.condition()))
          .add(targets)
          .add(Objects.requireNonNullElse(choice.branchWeights(), new int[0]));
    } else {
      code.begin(Codes.BRANCH).add(targets);
    }
    code.end();
    if (detours != null) {
      code.append(detours);
    }
  }
}
