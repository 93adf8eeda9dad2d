package org.mlir4j.ir.bytecode;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;

/**
 * The order of a value's uses, where it is not the last use first. For each use, from the last in
 * the file to the first, it gives the place in the list; or it has pairs of a place and a use, for
 * only those that moved.
 */
final class UseOrder {
  final int value;
  private final boolean inPairs;
  private final int[] numbers;
  private final Cursor origin;

  private UseOrder(Cursor in, int valueCount) {
    origin = in.range(in.position, in.position);
    value = valueCount == 1 ? 0 : in.index(valueCount, "value");
    long flagged = in.number();
    inPairs = (flagged & 1) != 0;
    numbers = new int[in.fitting(flagged >>> 1)];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.index(Integer.MAX_VALUE, "use");
    }
  }

  /** Reads the orders for some of this many results or arguments. */
  static List<UseOrder> read(Cursor in, int valueCount) {
    List<UseOrder> orders = new ArrayList<>(1);
    BitSet seen = new BitSet();
    for (int left = valueCount > 1 ? in.count() : 1; left > 0; left--) {
      UseOrder order = new UseOrder(in, valueCount);
      if (seen.get(order.value)) {
        throw in.error("a value has two orders of uses");
      }
      seen.set(order.value);
      orders.add(order);
    }
    return orders;
  }

  void apply(Value owner) {
    List<Use> uses = owner.uses();
    int[] places = inPairs ? fromPairs(uses.size()) : numbers;
    @Nullable Use[] ordered = new Use[uses.size()];
    for (int i = 0; i < ordered.length; i++) {
      if (places.length != ordered.length
          || places[i] >= ordered.length
          || ordered[places[i]] != null) {
        throw misfit(ordered.length);
      }
      ordered[places[i]] = uses.get(i);
    }
    for (int i = ordered.length - 1; i >= 0; i--) {
      requireNonNull(ordered[i]).set(owner);
    }
  }

  private int[] fromPairs(int count) {
    int[] places = new int[count];
    for (int i = 0; i < count; i++) {
      places[i] = i;
    }
    for (int i = 0; i < numbers.length; i += 2) {
      if (i + 1 == numbers.length || numbers[i + 1] >= count) {
        throw misfit(count);
      }
      places[numbers[i + 1]] = numbers[i];
    }
    return places;
  }

  private MlirException misfit(int count) {
    return origin.error("this is not an order of a value's %s uses", count);
  }

  /** Whether a value's uses are listed from the last in the file to the first. */
  static boolean isUsual(Value value, Numbering numbering) {
    long previous = Long.MAX_VALUE;
    for (Use use = value.hasOneUse() ? null : value.firstUse(); use != null; use = use.next()) {
      long position = position(use, numbering);
      if (position > previous) {
        return false;
      }
      previous = position;
    }
    return true;
  }

  private static long position(Use use, Numbering numbering) {
    return (long) numbering.of(use.owner()) << Integer.SIZE | use.index();
  }

  static void write(Value value, Numbering numbering, Tape tape) {
    List<Use> uses = value.uses();
    long[] positions = new long[uses.size()];
    for (int i = 0; i < positions.length; i++) {
      positions[i] = position(uses.get(i), numbering);
    }
    long[] sorted = positions.clone();
    Arrays.sort(sorted);
    int[] places = new int[positions.length];
    for (int i = 0; i < places.length; i++) {
      places[places.length - 1 - Arrays.binarySearch(sorted, positions[i])] = i;
    }
    tape.number(2 * places.length);
    for (int place : places) {
      tape.number(place);
    }
  }
}
