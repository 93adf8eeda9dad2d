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
    state = read.unit().state("unreachable", read.unit().context.unknownLocation());
  }

  /** The one state that all ops are made from, but those of jumps. */
  OpState reuse(OpDefinition definition) {
    state.reset(definition, body.unit.source, start);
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
    return in.peek() == '%'
        ? body.use(in.name('%'), type, offset)
        : body.use(read.constants().constant(type), offset);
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
