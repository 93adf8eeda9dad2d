package org.mlir4j.ir.text;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.attribute.DenseArrayAttr;

/** What has been read of one op. A slot holds nothing, one thing, or a list. */
final class FormatFrame {
  final OpState state;
  @Nullable Object[] slots = {};

  FormatFrame(OpState state) {
    this.state = state;
  }

  void clear(int slotCount) {
    if (slots.length < slotCount) {
      slots = new Object[slotCount];
    }
    for (int i = 0; i < slotCount; i++) {
      slots[i] = null;
    }
  }

  @SuppressWarnings("unchecked") // Each slot is written and read for one kind of thing.
  <T> List<T> list(int slot) {
    Object held = slots[slot];
    return held == null
        ? List.of()
        : held instanceof List<?> list ? (List<T>) list : List.of((T) held);
  }

  void setGroups(Binding binding, List<List<ValueName>> groups) {
    slots[binding.slot()] = groups.stream().flatMap(List::stream).toList();
    state.setPropertyAt(
        state.definition().operands().get(binding.field()).groupSizesProperty(),
        DenseArrayAttr.get(state.context().i32(), groups.stream().mapToLong(List::size).toArray()));
  }
}
