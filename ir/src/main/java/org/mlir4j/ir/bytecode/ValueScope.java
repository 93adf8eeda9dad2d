package org.mlir4j.ir.bytecode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Placeholder;
import org.mlir4j.ir.Value;

/**
 * The values that operands can name. Each open region has a range of numbers, counted from the
 * nearest isolated one.
 */
final class ValueScope {
  private @Nullable Value[] values = new Value[64];
  private Range range = new Range(null, 0, 0, 0);

  private static final class Range {
    final @Nullable Range outer;
    final int origin;
    final int end;
    final List<Runnable> reorderings = new ArrayList<>(0);
    int next;

    Range(@Nullable Range outer, int origin, int start, int end) {
      this.outer = outer;
      this.origin = origin;
      this.end = end;
      next = start;
    }
  }

  void enter(int count, boolean isolated) {
    int start = range.end;
    if (count > values.length - start) {
      values = Arrays.copyOf(values, Math.max(start + count, 2 * start));
    }
    Arrays.fill(values, start, start + count, null);
    range = new Range(range, isolated ? start : range.origin, start, start + count);
  }

  void leave(Cursor in) {
    if (range.next != range.end) {
      throw in.error("a region defines %s value(s) fewer than it says", range.end - range.next);
    }
    for (int i = 0; i < range.reorderings.size(); i++) {
      range.reorderings.get(i).run();
    }
    range = requireNonNull(range.outer);
  }

  /** Takes the number of a value, which may be defined later. */
  Value use(Cursor in, Context context) {
    int index = range.origin + in.index(range.end - range.origin, "value");
    Value value = values[index];
    if (value == null) {
      value = new Placeholder(context.index(), null);
      values[index] = value;
    }
    return value;
  }

  void define(Cursor in, Value value) {
    if (range.next == range.end) {
      throw in.error("a region defines more values than it says");
    }
    Value early = values[range.next];
    values[range.next++] = value;
    if (early != null) {
      early.uses().reversed().forEach(use -> use.set(value));
    }
  }

  /** Puts uses in order once the region, and so every use, is read. */
  void order(List<UseOrder> orders, List<Value> owners) {
    for (UseOrder order : orders) {
      range.reorderings.add(() -> order.apply(owners.get(order.value)));
    }
  }
}
