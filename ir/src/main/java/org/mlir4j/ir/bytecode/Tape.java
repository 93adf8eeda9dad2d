package org.mlir4j.ir.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.OpDefinition;

/**
 * Ops as they will be written, but with numbers of their own for what they refer to. Threads record
 * tapes apart, and the file's tables are then filled in order, so the bytes do not depend on the
 * threads.
 */
final class Tape {
  /** An item that is not negative is a number. Of the others, these are the complements. */
  private static final int OPEN = 0,
      CLOSE = 1,
      NEW_POINT = 2,
      SAME_POINT = 3,
      FIRST_BYTE = 4,
      FIRST_REFERENCE = FIRST_BYTE + 256;

  /** How a reference is written: alone, or above a flag. */
  private static final int PLAIN = 0, FLAG_OFF = 1, FLAG_ON = 2;

  private static final int POINT_ITEMS = 3;
  private final IntList items = new IntList();

  /** The file, line and column of each place. */
  private final IntList points = new IntList();

  private final Referents referents = new Referents();
  private int[] numbers = {};
  private int lastFile = -1;
  private int lastLine;
  private int lastColumn;

  /** The bytes of the ops, and the entries of their places in the table of attributes. */
  record Encoded(Sink ops, Sink points, Sink pointSizes) {}

  /** Numbers in runs that are never copied. The length of each is a multiple of a point's. */
  private static final class IntList {
    private static final int LONGEST_RUN = POINT_ITEMS << 12;

    private final List<int[]> full = new ArrayList<>();
    private int[] run = new int[POINT_ITEMS << 6];
    private int used;
    private int sizeOfFull;

    void add(int value) {
      if (used == run.length) {
        startRun();
      }
      run[used++] = value;
    }

    private void startRun() {
      full.add(run);
      sizeOfFull += used;
      run = new int[Math.min(LONGEST_RUN, 2 * used)];
      used = 0;
    }

    int size() {
      return sizeOfFull + used;
    }

    List<int[]> runs() {
      List<int[]> all = new ArrayList<>(full);
      all.add(Arrays.copyOf(run, used));
      return all;
    }
  }

  void number(int value) {
    items.add(value);
  }

  void put(int value) {
    items.add(~(FIRST_BYTE + value));
  }

  /** Refers to a type, an attribute, a definition, or an op's properties. */
  void refer(Object referent) {
    items.add(~(FIRST_REFERENCE + 4 * referents.number(referent) + PLAIN));
  }

  void refer(Type type, boolean flag) {
    items.add(~(FIRST_REFERENCE + 4 * referents.number(type) + (flag ? FLAG_ON : FLAG_OFF)));
  }

  /** Starts a section of ops. */
  void open() {
    items.add(~OPEN);
  }

  void close() {
    items.add(~CLOSE);
  }

  void point(StringAttr fileName, int line, int column) {
    int file = referents.number(fileName);
    if (line == lastLine && column == lastColumn && file == lastFile) {
      items.add(~SAME_POINT);
      return;
    }
    items.add(~NEW_POINT);
    points.add(file);
    points.add(line);
    points.add(column);
    lastFile = file;
    lastLine = line;
    lastColumn = column;
  }

  int pointCount() {
    return points.size() / POINT_ITEMS;
  }

  /** Enters what the ops refer to in the file's tables. */
  void link(WriteTables tables) {
    numbers = new int[referents.all.size()];
    for (int i = 0; i < numbers.length; i++) {
      Object referent = referents.all.get(i);
      numbers[i] =
          referent instanceof Uniqued value
              ? tables.number(value)
              : referent instanceof Operation op
                  ? tables.properties(op)
                  : tables.name((OpDefinition) referent);
    }
  }

  /** The outermost section also holds the bytes that follow this tape's. */
  Encoded encode(int firstPoint, long following) {
    Sink ops = new Sink(items.size() + items.size() / 2 + 16);
    Deque<Integer> open = new ArrayDeque<>();
    int point = firstPoint - 1;
    for (int[] run : items.runs()) {
      for (int item : run) {
        int code = ~item;
        if (code < 0) {
          ops.number(item);
        } else if (code >= FIRST_REFERENCE) {
          int form = (code - FIRST_REFERENCE) & 3;
          long number = numbers[(code - FIRST_REFERENCE) >> 2];
          ops.number(form == PLAIN ? number : 2 * number + form - FLAG_OFF);
        } else if (code >= FIRST_BYTE) {
          ops.put(code - FIRST_BYTE);
        } else if (code >= NEW_POINT) {
          ops.number(code == NEW_POINT ? ++point : point);
        } else if (code == OPEN) {
          open.push(ops.put(Wire.Section.OPS.id).leaveRoom());
        } else {
          int start = open.pop();
          ops.fill(start, ops.size - start + (open.isEmpty() ? following : 0));
        }
      }
    }
    return withPoints(ops);
  }

  private Encoded withPoints(Sink ops) {
    Sink entries = new Sink(3 * points.size() + 16);
    Sink sizes = new Sink(pointCount() + 16);
    for (int[] run : points.runs()) {
      for (int i = 0; i < run.length; i += POINT_ITEMS) {
        int start = entries.size;
        entries
            .number(BuiltinAttributes.FILE_LOCATION)
            .number(numbers[run[i]])
            .number(run[i + 1])
            .number(run[i + 2]);
        sizes.flagged(entries.size - start, true);
      }
    }
    return new Encoded(ops, entries, sizes);
  }
}
