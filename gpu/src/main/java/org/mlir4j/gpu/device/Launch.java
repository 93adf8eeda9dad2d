package org.mlir4j.gpu.device;

import java.util.List;

/**
 * The size of a launch: its blocks and the threads of each in three dimensions, and its dynamic
 * workgroup memory.
 */
record Launch(List<Long> grid, List<Long> block, long sharedBytes) {
  /** How many numbers state it. */
  static final int NUMBERS = 7;

  static Launch of(List<Long> numbers) {
    return new Launch(numbers.subList(0, 3), numbers.subList(3, 6), numbers.get(6));
  }

  boolean isEmpty() {
    return grid.contains(0L) || block.contains(0L);
  }

  int blocks(int dimension) {
    return grid.get(dimension).intValue();
  }

  int threads(int dimension) {
    return block.get(dimension).intValue();
  }
}
