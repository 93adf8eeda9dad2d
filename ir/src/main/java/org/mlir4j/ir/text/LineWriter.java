package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpShape;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.memo.Repeats;

/** Writes an op from the text of an earlier one of its shape, with the names of other operands. */
final class LineWriter {
  /** Fewer ops repeat too little. */
  private static final int FEWEST_OPS = 128;

  private static final int ENTRIES = 1 << 14;
  private static final int LONGEST_LINE = 400;
  private static final int MOST_NAMES = 12;

  /** The texts around the names in a line, and which operand each name is. */
  static final class Line {
    private final OpShape shape;
    private final byte[][] texts;
    private final int[] operands;

    private Line(OpShape shape, byte[][] texts, int[] operands) {
      this.shape = shape;
      this.texts = texts;
      this.operands = operands;
    }
  }

  /** Where the name of a value was written. */
  private record Name(Value value, int start, int end) {}

  private final OpPrinter printer;
  private final Output out;
  private @Nullable List<Name> names;
  private int ops;

  LineWriter(OpPrinter printer) {
    this.printer = printer;
    out = printer.out;
  }

  /** Writes an op by steps that look at nothing but its shape and the names of its values. */
  void write(Operation op, Step[] steps) {
    Repeats<Line> known = printer.file.lines;
    if (known == null) {
      if (++ops == FEWEST_OPS) {
        printer.file.lines = new Repeats<>(ENTRIES);
      }
      Step.printAll(steps, printer, op);
      return;
    }
    int hash = OpShape.hash(op);
    Line line = known.candidate(hash);
    if (line != null && line.shape.describes(op)) {
      for (int i = 0; i < line.operands.length; i++) {
        out.put(line.texts[i]);
        printer.names.printUse(out, op.operandAt(line.operands[i]));
      }
      out.put(line.texts[line.operands.length]);
    } else if (known.missedAgain(hash) && op.operandCount() <= MOST_NAMES) {
      line = learn(op, steps);
      if (line != null) {
        known.put(hash, line);
      }
    } else {
      Step.printAll(steps, printer, op);
    }
  }

  /** Writes the name of a value. */
  void writeName(Value value) {
    int start = out.size;
    printer.names.printUse(out, value);
    if (names != null) {
      names.add(new Name(value, start, out.size));
    }
  }

  private @Nullable Line learn(Operation op, Step[] steps) {
    List<Name> written = new ArrayList<>();
    int pieces = out.pieceCount();
    int start = out.size;
    names = written;
    Step.printAll(steps, printer, op);
    names = null;
    if (out.pieceCount() != pieces || out.size - start > LONGEST_LINE) {
      return null;
    }
    byte[][] texts = new byte[written.size() + 1][];
    int[] operands = new int[written.size()];
    for (int i = 0; i < operands.length; i++) {
      Name name = written.get(i);
      operands[i] = op.allOperands().indexOf(name.value);
      if (operands[i] < 0 || operands[i] != op.allOperands().lastIndexOf(name.value)) {
        return null;
      }
      texts[i] = Arrays.copyOfRange(out.bytes, start, name.start);
      start = name.end;
    }
    texts[operands.length] = Arrays.copyOfRange(out.bytes, start, out.size);
    return new Line(new OpShape(op), texts, operands);
  }
}
