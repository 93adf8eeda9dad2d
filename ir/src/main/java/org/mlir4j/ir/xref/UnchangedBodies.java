package org.mlir4j.ir.xref;

import java.util.Arrays;
import java.util.Map;
import org.mlir4j.ir.text.ReadObserver;

/** Skips the bodies of functions that an edit has left alone, except the one around an offset. */
final class UnchangedBodies implements Reading {
  private static final int STRIDE = 4096;

  private final Map<Integer, Integer> bodies;
  private final int focus;
  private final int growth;

  /** The changed part of the new text. */
  private final int changeStart;

  private final int changeEnd;

  /** The bodies are the earlier text's, each from its opening brace to its closing one. */
  UnchangedBodies(byte[] earlier, Map<Integer, Integer> bodies, byte[] text, int focus) {
    this.bodies = bodies;
    this.focus = focus;
    growth = text.length - earlier.length;
    int mismatch = Arrays.mismatch(earlier, text);
    changeStart = mismatch < 0 ? text.length : mismatch;
    int end = text.length;
    while (end - STRIDE - Math.max(0, growth) >= changeStart
        && Arrays.equals(text, end - STRIDE, end, earlier, end - STRIDE - growth, end - growth)) {
      end -= STRIDE;
    }
    changeEnd = end;
  }

  @Override
  public int skip(int open) {
    int shift = open >= changeEnd ? growth : 0;
    Integer close = bodies.get(open - shift);
    return close == null
            || (open < changeEnd && close >= changeStart)
            || (open < focus && focus <= close + shift)
        ? ReadObserver.NONE
        : close + shift;
  }
}
