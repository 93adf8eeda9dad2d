package org.mlir4j.gpu.device;

import java.util.List;
import java.util.function.LongBinaryOperator;
import java.util.stream.IntStream;
import org.mlir4j.runtime.Buffer;

/** Which cells of its array a {@link Buffer} shows. */
record Window(int base, int span, int offset, List<Integer> sizes, List<Integer> strides) {
  static Window of(Buffer view) {
    return new Window(
        view.base(),
        view.span(),
        view.offset(),
        IntStream.range(0, view.rank()).mapToObj(view::size).toList(),
        IntStream.range(0, view.rank()).mapToObj(view::stride).toList());
  }

  long cells() {
    return sizes.stream().mapToLong(size -> size).reduce(span, (a, b) -> a * b);
  }

  long first() {
    return base + span * reach(Math::min);
  }

  /** The cell after the last. */
  long end() {
    return base + span * (reach(Math::max) + 1);
  }

  private long reach(LongBinaryOperator side) {
    return offset
        + IntStream.range(0, sizes.size())
            .mapToLong(d -> side.applyAsLong(0, (sizes.get(d) - 1L) * strides.get(d)))
            .sum();
  }

  /** Whether it has every cell from its first to its last. */
  boolean isDense() {
    return cells() == end() - first() && !strides.contains(0);
  }

  /** The window on an array that starts at a cell. */
  Buffer on(Object array, long start) {
    return Buffer.of(array, (int) (base - start), span, offset, ints(sizes), ints(strides));
  }

  private static int[] ints(List<Integer> numbers) {
    return numbers.stream().mapToInt(number -> number).toArray();
  }
}
