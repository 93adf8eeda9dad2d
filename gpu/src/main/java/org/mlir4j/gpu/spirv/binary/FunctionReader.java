package org.mlir4j.gpu.spirv.binary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Decoration;
import org.mlir4j.gpu.spirv.op.SpirvFuncOp;
import org.mlir4j.gpu.spirv.type.SpirvType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.VectorType;

/** Reads one function as plain blocks, whose phis become arguments, or one graph. */
final class FunctionReader {
  private final Context context;
  private final Cursor in;
  private final Ids ids;
  private final InstructionReader instructions;
  private final Builder builder;
  private final Map<Integer, Block> blocks = new LinkedHashMap<>();

  /** The label of each block that was opened. */
  private final IdentityHashMap<Block, Integer> labels = new IdentityHashMap<>();

  /** For each phi of a block, the id of the value that comes from each label. */
  private final IdentityHashMap<Block, List<Map<Integer, Integer>>> phis = new IdentityHashMap<>();

  /** The jump that ends each block. It is built once all the values that it may pass are known. */
  private final Map<Block, Cursor> jumps = new LinkedHashMap<>();

  private final List<Structuring.Header> headers = new ArrayList<>();
  private Region body = new Region();
  private @Nullable Block open;

  FunctionReader(Cursor in, Ids ids, InstructionReader instructions) {
    context = in.context();
    this.in = in;
    this.ids = ids;
    this.instructions = instructions;
    builder = new Builder(context);
  }

  private int next() {
    do {
      in.requireEnd();
      if (!in.next()) {
        throw MlirException.of("the binary ends inside a function");
      }
    } while (readDebugInfo());
    return in.opcode();
  }

  private boolean readDebugInfo() {
    if (in.opcode() == Codes.LINE) {
      builder.locateAt(
          FileLocation.get(
              ids.get(in.word(), StringAttr.class, "a string"),
              Integer.toUnsignedLong(in.word()),
              Integer.toUnsignedLong(in.word())));
    } else if (in.opcode() == Codes.NO_LINE) {
      builder.locateAt(context.unknownLocation());
    }
    return in.opcode() == Codes.LINE || in.opcode() == Codes.NO_LINE || in.opcode() == Codes.NOP;
  }

  void readFunction(Builder module) {
    in.word();
    int id = in.word();
    Attribute control = in.enumAttribute("spirv.function_control", in.word());
    FunctionType type = ids.get(in.word(), FunctionType.class, "a function type");
    SpirvFuncOp function =
        (SpirvFuncOp)
            module.create(
                module
                    .state("spirv.func")
                    .setAttribute("sym_name", ids.symbol(id, "fn"))
                    .setAttribute("function_control", control)
                    .setProperty("function_type", type)
                    .addRegions(1));
    ids.define(id, function);
    ids.decorate(id, function);
    body = function.body();
    Block entry = body.addBlock();
    function.setArgumentAttributes(
        type.inputs().stream().map(input -> readParameter(entry, input)).toList());
    if (next() == Codes.FUNCTION_END) {
      entry.erase();
      return;
    }
    if (in.opcode() != Codes.LABEL) {
      throw MlirException.of("a function's body must start with a label");
    }
    blocks.put(in.copy().word(), entry);
    for (int opcode = Codes.LABEL; opcode != Codes.FUNCTION_END; opcode = next()) {
      readInBody();
    }
    blocks.forEach((label, block) -> {
      if (!labels.containsKey(block) || block == open) {
        throw MlirException.of("block %s is missing or does not end", label);
      }
    });
    builder.locateAt(context.unknownLocation());
    jumps.forEach(this::buildJump);
    new Structuring(headers).run();
  }

  private DictionaryAttr readParameter(Block entry, Type type) {
    if (next() != Codes.FUNCTION_PARAMETER || ids.type(in.word()) != type) {
      throw MlirException.of("expected a parameter of type %s", type);
    }
    int id = in.word();
    ids.define(id, entry.addArgument(type, builder.location()));
    Map<Decoration, Attribute> all = ids.decorations(id);
    if (all.size() > 1 || !all.values().stream().allMatch(UnitAttr.class::isInstance)) {
      throw MlirException.of(
          "the spirv dialect gives a parameter one decoration with no value, not %s", all.keySet());
    }
    return all.isEmpty()
        ? context.emptyDictionary()
        : context
            .emptyDictionary()
            .with(
                Spirv.DECORATION,
                in.enumAttribute(
                    Spirv.DECORATION, Decorations.number(all.keySet().iterator().next())));
  }

  private Block block(int label) {
    return blocks.computeIfAbsent(label, _ -> body.addBlock());
  }

  private void readInBody() {
    Block block = open;
    if ((in.opcode() == Codes.LABEL) != (block == null)) {
      throw MlirException.of("a label must follow the end of each block, and nothing else");
    }
    if (block == null) {
      int label = in.word();
      Block opened = block(label);
      ids.define(label, opened);
      labels.put(opened, label);
      builder.insertAtEnd(opened);
      open = opened;
      return;
    }
    switch (in.opcode()) {
      case Codes.PHI -> readPhi(block);
      case Codes.UNDEF -> {
        Type type = ids.type(in.word());
        ids.define(in.word(), (Ids.Floating) at -> Spirv.undef(at, type));
      }
      case Codes.SELECTION_MERGE ->
          headers.add(
              new Structuring.Header(
                  block,
                  block(in.word()),
                  null,
                  in.enumAttribute("spirv.selection_control", in.word())));
      case Codes.LOOP_MERGE -> {
        headers.add(
            new Structuring.Header(
                block,
                block(in.word()),
                block(in.word()),
                in.enumAttribute("spirv.loop_control", in.word())));
        if (in.hasMore()) {
          throw MlirException.of("the spirv dialect has no loop hints that take a number");
        }
      }
      case Codes.BRANCH, Codes.BRANCH_CONDITIONAL, Codes.SWITCH -> {
        jumps.put(block, in.copy());
        targets(in, new ArrayList<>());
        in.skipRest();
        open = null;
      }
      default -> open = instructions.read(in, builder).definition().isTerminator() ? null : block;
    }
  }

  private void readPhi(Block block) {
    if (block.isEntry()) {
      throw MlirException.of("the first block cannot have a phi");
    }
    Value argument = block.addArgument(ids.type(in.word()), builder.location());
    ids.define(in.word(), argument);
    Map<Integer, Integer> sources = new HashMap<>();
    while (in.hasMore()) {
      int value = in.word();
      sources.put(in.word(), value);
    }
    phis.computeIfAbsent(block, _ -> new ArrayList<>()).add(sources);
  }

  /** Reads the blocks that a jump names, and the literals of a switch. */
  private List<Block> targets(Cursor jump, List<WideInt> literals) {
    if (jump.opcode() == Codes.BRANCH) {
      return List.of(block(jump.word()));
    }
    Type type = ids.typeOfValue(jump.word());
    List<Block> targets = new ArrayList<>(List.of(block(jump.word())));
    if (jump.opcode() == Codes.BRANCH_CONDITIONAL) {
      targets.add(block(jump.word()));
      return targets;
    }
    if (!SpirvType.isInteger(type)) {
      throw MlirException.of("a switch takes an integer, not %s", type);
    }
    while (jump.hasMore()) {
      literals.add(jump.literal(type));
      targets.add(block(jump.word()));
    }
    return targets;
  }

  private void buildJump(Block from, Cursor jump) {
    builder.insertAtEnd(from);
    Value selector = jump.opcode() == Codes.BRANCH ? null : ids.value(jump.copy().word(), builder);
    List<WideInt> literals = new ArrayList<>();
    List<Block> targets = targets(jump, literals);
    List<List<Value>> passed = new ArrayList<>();
    for (Block target : targets) {
      if (target.isEntry()) {
        throw MlirException.of("nothing may jump to the first block of a function");
      }
      passed.add(
          phis.getOrDefault(target, List.of()).stream()
              .map(phi -> ids.value(phi.getOrDefault(labels.get(from), 0), builder))
              .toList());
    }
    if (selector == null) {
      Spirv.branch(builder, targets.getFirst(), passed.getFirst());
    } else if (jump.opcode() == Codes.BRANCH_CONDITIONAL) {
      Spirv.branchConditional(
          builder,
          selector,
          targets.get(0),
          passed.get(0),
          targets.get(1),
          passed.get(1),
          jump.hasMore() ? jump.rest() : null);
    } else {
      Spirv.switchOp(
          builder,
          selector,
          targets.getFirst(),
          passed.getFirst(),
          literals.isEmpty()
              ? null
              : DenseElementsAttr.ofIntegers(
                  VectorType.get(selector.type(), literals.size()), literals),
          targets.subList(1, targets.size()),
          passed.subList(1, passed.size()));
    }
    jump.requireEnd();
  }

  void readGraph(Builder module, Set<Integer> entries) {
    FunctionType type = ids.get(in.word(), TypeReader.Signature.class, "a graph type").type();
    int id = in.word();
    Operation graph =
        module.create(
            module
                .state("spirv.ARM.Graph")
                .setAttribute("sym_name", ids.symbol(id, "graph"))
                .setProperty("function_type", type)
                .setProperty("entry_point", entries.contains(id))
                .addRegions(1));
    Block block = graph.regionAt(0).addBlock();
    block.addArguments(type.inputs(), builder.location());
    builder.insertAtEnd(block);
    Map<Integer, Value> outputs = new TreeMap<>();
    while (next() != Codes.GRAPH_END) {
      if (in.opcode() == Codes.GRAPH_INPUT) {
        in.word();
        ids.define(in.word(), block.argument(position(type.inputs())));
      } else if (in.opcode() == Codes.GRAPH_SET_OUTPUT) {
        Value value = ids.value(in.word(), builder);
        outputs.put(position(type.results()), value);
      } else {
        instructions.read(in, builder);
      }
    }
    Spirv.armGraphOutputs(builder, List.copyOf(outputs.values()));
  }

  private int position(List<Type> among) {
    int position = ConstantReader.count(ids, in.word());
    if (position >= among.size()) {
      throw MlirException.of("the graph has no input or output %s", position);
    }
    return position;
  }
}
