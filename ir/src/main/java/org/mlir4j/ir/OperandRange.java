package org.mlir4j.ir;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import org.mlir4j.ir.attribute.DenseArrayAttr;

/**
 * Consecutive operands of an op. It shows operands that are replaced one by one. Once the op gains
 * or loses operands, or is erased, it keeps the values it had.
 */
public final class OperandRange extends AbstractList<Value> implements RandomAccess {
  private final Operation owner;
  private final Use[] uses;
  private final int start;
  private final int size;
  private final int field;
  private final int group;

  /** {@code field} and {@code group} say which recorded sizes count this range; -1 for none. */
  OperandRange(Operation owner, int start, int size, int field, int group) {
    this.owner = owner;
    this.uses = owner.uses();
    this.start = start;
    this.size = size;
    this.field = field;
    this.group = group;
  }

  @Override
  public Value get(int index) {
    return useAt(index).value;
  }

  @Override
  public int size() {
    return size;
  }

  /** The use behind an element. */
  public Use useAt(int index) {
    return uses[start + Objects.checkIndex(index, size)];
  }

  /** The position of the first element among all the op's operands. */
  public int start() {
    return start;
  }

  /** The type of each value. */
  public List<Type> types() {
    return Value.typesOf(this);
  }

  @Override
  public OperandRange subList(int from, int to) {
    Objects.checkFromToIndex(from, to, size);
    return new OperandRange(owner, start + from, to - from, field, group);
  }

  /** Puts any number of values in this range's place, and keeps the op's recorded sizes right. */
  public void assign(List<? extends Value> values) {
    if (uses != owner.uses()) {
      throw new IllegalStateException("the op's operands have moved since this range was taken");
    }
    int growth = values.size() - size;
    List<Value> all = new ArrayList<>(owner.allOperands().subList(0, start));
    all.addAll(values);
    all.addAll(owner.allOperands().subList(start + size, uses.length));
    if (growth != 0 && field >= 0) {
      grow(owner.definition.operandLayout().sizesProperty(), field, growth);
      grow(owner.definition.operands().get(field).groupSizesProperty(), group, growth);
    }
    owner.setAllOperands(all);
  }

  /** Removes the operands at these positions in the range. */
  public void erase(BitSet positions) {
    List<Value> kept = new ArrayList<>();
    for (int i = positions.nextClearBit(0); i < size; i = positions.nextClearBit(i + 1)) {
      kept.add(get(i));
    }
    assign(kept);
  }

  /** Adds operands at the end of the range. */
  public void append(List<? extends Value> values) {
    List<Value> longer = new ArrayList<>(this);
    longer.addAll(values);
    assign(longer);
  }

  private void grow(int property, int position, int growth) {
    if (property >= 0
        && position >= 0
        && owner.propertyAt(property) instanceof DenseArrayAttr sizes) {
      long[] changed = sizes.toLongs();
      changed[position] += growth;
      owner.setPropertyAt(property, DenseArrayAttr.get(sizes.elementType(), changed));
    }
  }
}
