package org.mlir4j.rewrite.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;

/** What an analysis keeps for each value that its solver has numbered. */
final class PerValue<T> {
  private final ValueNumbers numbers;
  private final Function<Value, T> create;
  private final List<@Nullable T> entries = new ArrayList<>();

  PerValue(ValueNumbers numbers, Function<Value, T> create) {
    this.numbers = numbers;
    this.create = create;
  }

  /** The value's entry, which is made if it has none. */
  T of(Value value) {
    int number = numbers.assign(value);
    while (entries.size() <= number) {
      entries.add(null);
    }
    T entry = entries.get(number);
    if (entry == null) {
      entry = create.apply(value);
      entries.set(number, entry);
    }
    return entry;
  }

  @Nullable T find(Value value) {
    int number = numbers.find(value);
    return number < 0 || number >= entries.size() ? null : entries.get(number);
  }
}
