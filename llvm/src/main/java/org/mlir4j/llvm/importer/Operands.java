package org.mlir4j.llvm.importer;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.OpDefinition;

/** Reads the operands of instructions, and starts their ops. */
final class Operands {
  final Readers read;
  final Body body;
  private final Lexer in;
  private final OpState state;

  /** Where the instruction starts. */
  int start;

  Operands(Readers read, Body body) {
    this.read = read;
    this.body = body;
    in = read.in();
    state = new OpState(read.unit().branch, read.unit().context.unknownLocation());
  }

  /** The one state that most ops are made from, emptied for the instruction at an offset. */
  OpState reuse(OpDefinition definition, int offset) {
    state.reset(definition, body.unit.source, offset);
    return state;
  }

  OpState fresh(String name) {
    return body.unit.state(name, body.unit.locate(start));
  }

  Value typed() {
    return value(read.types().type());
  }

  /** A comma, and a value with its type. */
  Value next() {
    in.expect(',');
    return typed();
  }

  Value value(Type type) {
    int offset = in.offset();
    Constant constant = in.peek() == '%' ? null : read.constants().remembered(type);
    Value value =
        constant == null ? body.use(in.name('%'), type, offset) : body.use(constant, offset);
    read.precedents().mention(value, constant, offset);
    return value;
  }

  BasicBlock label() {
    in.expect("label");
    return block();
  }

  BasicBlock block() {
    int offset = in.offset();
    return body.block(in.name('%'), offset);
  }

  /** What stands where metadata is expected: a value, a node or a string. */
  @Nullable Object metadata() {
    if (in.peek() == '!') {
      int offset = in.offset();
      in.expect('!');
      if (in.accept("DIArgList")) {
        in.skipBrackets('(', ')');
        return null;
      }
      in.moveTo(offset);
      return read.metadata().operand();
    }
    return typed();
  }
}
