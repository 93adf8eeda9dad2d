package org.mlir4j.llvm.importer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.type.LlvmFunctionType;
import org.mlir4j.llvm.type.VoidType;

/** Reads the blocks of a function, with their phis, terminators and debug records. */
final class BodyReader {
  private final Readers read;
  private final Lexer in;
  private final Body body;
  private final Operands operands;
  private final Instructions instructions;
  private final Calls calls;

  BodyReader(Readers read, Global function) {
    this.read = read;
    in = read.in();
    body = new Body(read.unit(), function);
    operands = new Operands(read, body);
    instructions = new Instructions(operands);
    calls = new Calls(operands);
  }

  Body read() {
    Global function = body.function;
    in.moveTo(function.bodyStart);
    in.expect('{');
    List<Word> names = new ArrayList<>();
    for (int i = 0; i < function.parameterNames.size(); i++) {
      String name = function.parameterNames.get(i);
      names.add(body.nameOr(name == null ? null : in.intern(name), in, function.offset));
    }
    BasicBlock entry = label();
    List<Type> types = ((LlvmFunctionType) requireNonNull(function.type)).parameters();
    for (int i = 0; i < names.size(); i++) {
      body.define(
          names.get(i),
          entry.block.addArgument(types.get(i), function.state().location()),
          function.offset);
    }
    try {
      instructions(entry);
      while (!in.accept('}')) {
        instructions(label());
      }
    } catch (MlirException e) {
      throw e.orAt(body.unit.locate(operands.start));
    }
    body.close(operands);
    return body;
  }

  private BasicBlock label() {
    int start = in.offset();
    Word name = in.atWord() || in.peek() == '"' ? in.word("a label") : null;
    if (name != null && !in.accept(':')) {
      name = null;
      in.moveTo(start);
    }
    return body.defineBlock(body.nameOr(name, in, start), start);
  }

  private void instructions(BasicBlock block) {
    boolean ended = false;
    while (!ended) {
      operands.start = in.offset();
      if (in.peek() == '#') {
        debugRecord(block);
      } else {
        ended = instruction(block);
      }
    }
  }

  /** Returns whether it ends the block. */
  private boolean instruction(BasicBlock block) {
    Word name = null;
    if (in.peek() == '%') {
      name = in.name('%');
      in.expect('=');
    }
    Operation op = null;
    Value result = null;
    if (in.accept("br")) {
      block.jump = branch();
    } else if (in.accept("phi")) {
      result = phi(block);
    } else {
      op = read.precedents().follow(operands);
      op = op != null ? op : parse(block);
      result = block.jump == null ? null : block.jump.result;
    }
    if (op != null) {
      block.block.append(op);
      result =
          op.resultCount() == 0 || op.resultAt(0).type() instanceof VoidType
              ? null
              : op.resultAt(0);
    }
    if (result != null) {
      body.define(body.nameOr(name, in, operands.start), result, operands.start);
    } else if (name != null) {
      throw in.errorAt(operands.start, "this instruction has no result to name");
    }
    while (in.accept(',')) {
      attach(block, op != null ? op : result, read.metadata().attachment());
    }
    return block.jump != null || (op != null && op.definition().isTerminator());
  }

  /** Null if the instruction is a jump, or a debug record in the older form. */
  private @Nullable Operation parse(BasicBlock block) {
    Word opcode = in.word("an instruction");
    int notes = block.notes.size();
    Operation op = null;
    switch (opcode.text) {
      case "switch" -> block.jump = switchOn();
      case "indirectbr" -> block.jump = indirect();
      case "invoke" -> block.jump = calls.invoke(block);
      case "call", "tail", "musttail", "notail" -> op = calls.call(opcode, block);
      default -> op = instructions.read(opcode);
    }
    read.precedents().learn(block.notes.size() == notes ? op : null);
    return op;
  }

  private static void attach(
      BasicBlock block, @Nullable Object subject, MetadataNode.Attachment metadata) {
    if (block.jump != null) {
      block.jump.attach(metadata);
    } else if (subject != null) {
      block.notes.add(new BasicBlock.Attached(subject, metadata));
    } else if (metadata.kind().equals("dbg")
        && !block.notes.isEmpty()
        && block.notes.getLast() instanceof BasicBlock.DebugRecord last) {
      block.notes.set(
          block.notes.size() - 1,
          new BasicBlock.DebugRecord(
              last.kind(),
              last.offset(),
              last.value(),
              last.subject(),
              last.expression(),
              metadata.node(),
              last.after()));
    }
  }

  private Value phi(BasicBlock block) {
    if (!block.block.isEmpty() || block.block.isEntry()) {
      throw MlirException.of("a phi must stand at the start of a block other than the first");
    }
    Flags.fastMath(in);
    Type type = read.types().type();
    Value argument = block.block.addArgument(type, body.unit.locate(operands.start));
    for (boolean more = in.peek() == '['; more; more = in.acceptOperandComma()) {
      in.expect('[');
      Value value = operands.value(type);
      in.expect(',');
      operands.block().give(block, value);
      in.expect(']');
    }
    return argument;
  }

  private Jump branch() {
    if (in.at("label")) {
      return Jump.branch(operands.start, null, List.of(operands.label()));
    }
    Value condition = operands.typed();
    in.expect(',');
    BasicBlock taken = operands.label();
    in.expect(',');
    return Jump.branch(operands.start, condition, List.of(taken, operands.label()));
  }

  private Jump switchOn() {
    Value value = operands.typed();
    if (!(value.type() instanceof IntegerType)) {
      throw MlirException.of("a switch is on an integer, not on %s", value.type());
    }
    in.expect(',');
    List<BasicBlock> targets = new ArrayList<>(List.of(operands.label()));
    List<WideInt> cases = new ArrayList<>();
    in.expect('[');
    while (!in.accept(']')) {
      int start = in.offset();
      IntegerAttr number = read.constants().typed().integer();
      if (number == null || number.type() != value.type()) {
        throw in.errorAt(start, "a case must be a number of type %s", value.type());
      }
      cases.add(number.value());
      in.expect(',');
      targets.add(operands.label());
    }
    OpState state = operands.fresh("switch");
    if (!cases.isEmpty()) {
      state.setAttribute(
          "case_values",
          DenseElementsAttr.ofIntegers(VectorType.get(value.type(), cases.size()), cases));
    }
    return new Jump(Jump.Kind.SWITCH, operands.start, state, List.of(value), targets);
  }

  private Jump indirect() {
    Value address = operands.typed();
    in.expect(',');
    in.expect('[');
    List<BasicBlock> targets = new ArrayList<>();
    while (in.hasItem(targets.isEmpty(), ']')) {
      targets.add(operands.label());
    }
    return new Jump(
        Jump.Kind.INDIRECT,
        operands.start,
        operands.fresh("indirectbr"),
        List.of(address),
        targets);
  }

  private void debugRecord(BasicBlock block) {
    String kind = in.name('#').text;
    if (!kind.startsWith("dbg_")) {
      throw MlirException.of("'#%s' is not a debug record", kind);
    }
    List<@Nullable Object> parts = new ArrayList<>();
    in.expect('(');
    while (in.hasItem(parts.isEmpty(), ')')) {
      parts.add(operands.metadata());
    }
    if (parts.isEmpty() || !(parts.removeLast() instanceof MetadataNode location)) {
      throw MlirException.of("a debug record ends with its location");
    }
    DebugRecords.add(block, kind.substring("dbg_".length()), operands.start, parts, location);
  }
}
