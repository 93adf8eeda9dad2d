package org.mlir4j.ir;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * Changes to many ranges of operands, made together. Resizing one range moves all operands of its
 * op, so this is the way to change many edges of a switch. The ranges must not overlap.
 */
public final class OperandEdits {
  private record Edit(OperandRange range, Supplier<List<? extends Value>> values) {}

  /**
   * Empty ranges can start at one place. The factories of comparators cannot be cached, and would
   * slow every start.
   */
  private static final Comparator<Edit> IN_ORDER =
      (a, b) ->
          Arrays.compare(
              new int[] {a.range.start(), a.range.field, a.range.group},
              new int[] {b.range.start(), b.range.field, b.range.group});

  private final Map<Operation, List<Edit>> edits = new LinkedHashMap<>();

  /** No changes yet. */
  public OperandEdits() {}

  /** Will put these values in a range's place. */
  public void assign(OperandRange range, List<? extends Value> values) {
    add(range, () -> values);
  }

  /** Will remove the operands at these positions in a range. */
  public void erase(OperandRange range, BitSet positions) {
    add(range, () -> Remaining.of(range, positions));
  }

  /** Will add operands at the end of a range. */
  public void append(OperandRange range, List<? extends Value> values) {
    add(range, () -> range.followedBy(values));
  }

  private void add(OperandRange range, Supplier<List<? extends Value>> values) {
    edits.computeIfAbsent(range.owner, _ -> new ArrayList<>(2)).add(new Edit(range, values));
  }

  /** Makes the changes, and tells of each op that they touch. */
  public void apply(Consumer<Operation> changed) {
    edits.forEach((op, list) -> {
      list.sort(IN_ORDER);
      OperandRange.assignAll(
          list.stream().map(Edit::range).toList(),
          list.stream().map(edit -> edit.values.get()).toList());
      changed.accept(op);
    });
    edits.clear();
  }
}
