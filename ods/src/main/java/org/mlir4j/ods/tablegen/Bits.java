package org.mlir4j.ods.tablegen;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A value of a type such as {@code bits<4>}. Each bit is 0, 1 or {@link Unset}, and the lowest is
 * first.
 */
public record Bits(List<Object> bits) {
  static Bits of(long number, int width) {
    return new Bits(
        IntStream.range(0, width)
            .<Object>mapToObj(i -> number >> Math.min(i, Long.SIZE - 1) & 1)
            .toList());
  }

  /** Null if a bit is unset. */
  public @Nullable Long number() {
    long number = 0;
    for (Object bit : bits.reversed()) {
      if (!(bit instanceof Long known)) {
        return null;
      }
      number = number << 1 | known;
    }
    return number;
  }

  @Override
  public String toString() {
    return bits.reversed().stream()
        .map(Object::toString)
        .collect(Collectors.joining(", ", "{ ", " }"));
  }
}
