package org.mlir4j.ir.text;

import org.mlir4j.ir.Block;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;

/** Reads ops for a {@link ReadObserver}, and finds where to go on after one that has an error. */
final class Recovery {
  final ReadObserver observer;
  private final OpParser in;

  /** The end of the last op that was read or skipped. Reading never goes back beyond it. */
  private int settled;

  private boolean gaveUp;

  Recovery(OpParser in, ReadObserver observer) {
    this.in = in;
    this.observer = observer;
  }

  /** Adds the next op to a block, or reports why it cannot and skips it. */
  void readOp(Block block) {
    if (in.peek == Scanner.END) {
      throw in.expected("'}'");
    }
    int start = in.position;
    int namesInUse = in.namesInUse;
    RegionSyntax.Level level = in.regions.level();
    observer.enterOp(start);
    Operation op = null;
    try {
      op = in.regions.ops().read();
      block.append(op);
      if (op.definition().isIsolated()) {
        in.values.takeUndefined(start).forEach(this::report);
      }
    } catch (MlirException e) {
      in.values.takeUndefined(start);
      in.regions.returnTo(level);
      in.namesInUse = namesInUse;
      skip(start, e);
      standInForResults(start);
    }
    settled = in.lastEnd;
    observer.leaveOp(settled, op);
  }

  void report(MlirException error) {
    gaveUp = gaveUp || !observer.error(error);
  }

  /** Reports an error in what starts at an offset, and goes to what follows that. */
  void skip(int start, MlirException error) {
    report(in.source.explain(error.orAt(in.locationAt(start))));
    in.advanceTo(gaveUp || settled == in.end ? in.end : Math.max(settled, likelyEnd(start)));
  }

  /** Defines the names of a skipped op, so that their uses are no further errors. */
  private void standInForResults(int start) {
    int end = in.lastEnd;
    int first = in.namesInUse;
    in.advanceTo(start);
    try {
      if (in.atOperand()) {
        in.regions.ops().resultNames();
      }
    } catch (MlirException _) {
      in.namesInUse = first;
    }
    in.advanceTo(end);
    for (int i = first; i < in.namesInUse; i++) {
      in.values.defineUnknown(in.names[i]);
    }
    in.namesInUse = first;
  }

  /**
   * Guesses where an op ends: before the brace that closes its region, or at the end of a line
   * after which another op seems to start.
   */
  private int likelyEnd(int start) {
    int lineStart = start;
    while (lineStart > 0 && isBlank(in.text[lineStart - 1])) {
      lineStart--;
    }
    int indent = start - lineStart;
    boolean startsLine = lineStart == 0 || in.text[lineStart - 1] == '\n';
    int depth = 0;
    for (int at = start; at < in.end; at++) {
      int c = in.text[at];
      if (c == '"') {
        at = stringEnd(at);
      } else if (c == '/' && in.byteAt(at + 1) == '/') {
        at = in.lineEnd(at) - 1;
      } else if (c == '{') {
        depth++;
      } else if (c == '}' && depth > 0) {
        depth--;
      } else if (c == '}' && at > start && (!startsLine || at + 1 == in.lineEnd(at))) {
        return at;
      } else if (c == '\n' && at >= settled && startsAnother(at + 1, indent, depth)) {
        return in.text[at - 1] == '\r' ? at - 1 : at;
      }
    }
    return in.end;
  }

  /** While braces are open, only indentation can show that one was never closed. */
  private boolean startsAnother(int line, int indent, int depth) {
    int first = line;
    while (isBlank(in.byteAt(first))) {
      first++;
    }
    int c = in.byteAt(first);
    boolean startsOp = Scanner.isLetter(c) || "%\"#!".indexOf(c) >= 0;
    if (depth > 0) {
      return startsOp ? indent > 0 && first - line <= indent : c == '}' && first - line < indent;
    }
    return c == '^' || c == '}' || (startsOp && first - line <= indent);
  }

  private int stringEnd(int open) {
    int at = open + 1;
    for (; at < in.end && in.text[at] != '"'; at++) {
      if (in.text[at] == '\n') {
        return at - 1;
      }
      at += in.text[at] == '\\' ? 1 : 0;
    }
    return at;
  }

  private static boolean isBlank(int c) {
    return c == ' ' || c == '\t';
  }
}
