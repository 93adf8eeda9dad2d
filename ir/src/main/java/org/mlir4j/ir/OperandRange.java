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
  final Operation owner;
  private final Use[] uses;
  private final int start;
  private final int size;
  final int field;
  final int group;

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
    assignAll(List.of(this), List.of(values));
  }

  /** Assigns to ranges of one op, which are in order. */
  static void assignAll(List<OperandRange> ranges, List<? extends List<? extends Value>> values) {
    Operation owner = ranges.getFirst().owner;
    OperandRange old = owner.allOperands();
    List<Value> all = new ArrayList<>(old.size);
    long[][] sizes = new long[owner.definition.properties().size()][];
    int copied = 0;
    for (int i = 0; i < ranges.size(); i++) {
      OperandRange range = ranges.get(i);
      if (range.uses != old.uses) {
        throw new IllegalStateException("the op's operands have moved since this range was taken");
      }
      all.addAll(old.subList(copied, range.start));
      all.addAll(values.get(i));
      copied = range.start + range.size;
      int growth = values.get(i).size() - range.size;
      if (growth != 0 && range.field >= 0) {
        range.grow(sizes, owner.definition.operandLayout().sizesProperty(), range.field, growth);
        range.grow(
            sizes,
            owner.definition.operands().get(range.field).groupSizesProperty(),
            range.group,
            growth);
      }
    }
    all.addAll(old.subList(copied, old.size));
    for (int property = 0; property < sizes.length; property++) {
      if (sizes[property] != null && owner.propertyAt(property) instanceof DenseArrayAttr before) {
        owner.setPropertyAt(property, DenseArrayAttr.get(before.elementType(), sizes[property]));
      }
    }
    owner.setAllOperands(all);
  }

  /** Removes the operands at these positions in the range. */
  public void erase(BitSet positions) {
    assign(Remaining.of(this, positions));
  }

  /** Adds operands at the end of the range. */
  public void append(List<? extends Value> values) {
    assign(followedBy(values));
  }

  List<Value> followedBy(List<? extends Value> values) {
    List<Value> longer = new ArrayList<>(this);
    longer.addAll(values);
    return longer;
  }

  /** {@code changed} holds the new value of each property that records sizes, once it differs. */
  private void grow(long[][] changed, int property, int position, int growth) {
    if (property >= 0
        && position >= 0
        && owner.propertyAt(property) instanceof DenseArrayAttr sizes) {
      if (changed[property] == null) {
        changed[property] = sizes.toLongs();
      }
      changed[property][position] += growth;
    }
  }
}
