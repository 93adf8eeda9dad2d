package org.mlir4j.capi;

import java.util.List;
import org.mlir4j.ir.MlirException;

/** Checks the positions that C gives. */
final class Positions {
  private Positions() {}

  static <T> T at(List<T> elements, long position) {
    return elements.get(index(position, elements.size()));
  }

  static int index(long position, long size) {
    check(position, size);
    return Math.toIntExact(position);
  }

  static void check(long position, long size) {
    if (position < 0 || position >= size) {
      throw MlirException.of("there is no position %s among %s", position, size);
    }
  }
}
