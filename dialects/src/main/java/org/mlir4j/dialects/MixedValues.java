package org.mlir4j.dialects;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongPredicate;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ShapedType;

/**
 * Lists of indices of which some are constants and some are values. An op stores one as an array,
 * with {@link ShapedType#DYNAMIC} in place of each value, and those values as operands.
 */
public final class MixedValues {
  private MixedValues() {}

  /** The constant of type {@code index}. */
  public static FoldResult index(Context context, long value) {
    return IntegerAttr.get(context.index(), value);
  }

  /** The list that an array and operands stand for. */
  public static List<FoldResult> of(
      Context context, long[] statics, List<? extends Value> dynamics) {
    List<FoldResult> mixed = new ArrayList<>(statics.length);
    int next = 0;
    for (long each : statics) {
      mixed.add(each == ShapedType.DYNAMIC ? dynamics.get(next++) : index(context, each));
    }
    return mixed;
  }

  /** The array that stores a list. */
  public static long[] statics(List<? extends FoldResult> mixed) {
    long[] statics = new long[mixed.size()];
    for (int i = 0; i < statics.length; i++) {
      statics[i] =
          mixed.get(i) instanceof IntegerAttr constant ? constant.longValue() : ShapedType.DYNAMIC;
    }
    return statics;
  }

  /** The operands that store a list. */
  public static List<Value> dynamics(List<? extends FoldResult> mixed) {
    List<Value> dynamics = new ArrayList<>();
    for (FoldResult each : mixed) {
      if (each instanceof Value value) {
        dynamics.add(value);
      }
    }
    return dynamics;
  }

  /** The list with a constant in place of each value that is known to be one. */
  public static List<FoldResult> constified(List<? extends FoldResult> mixed) {
    return constified(mixed, _ -> true);
  }

  /** As {@link #constified(List)}, for sizes and offsets, which no op may state below zero. */
  public static List<FoldResult> constifiedIfNonNegative(List<? extends FoldResult> mixed) {
    return constified(mixed, each -> each >= 0);
  }

  /** As {@link #constified(List)}, for the constants that pass a test. */
  public static List<FoldResult> constified(
      List<? extends FoldResult> mixed, LongPredicate allowed) {
    List<FoldResult> folded = new ArrayList<>(mixed);
    for (int i = 0; i < folded.size(); i++) {
      Long known = folded.get(i).constantLong();
      if (folded.get(i) instanceof Value value
          && known != null
          && known != ShapedType.DYNAMIC
          && allowed.test(known)) {
        folded.set(i, index(value.context(), known));
      }
    }
    return folded;
  }

  /** Whether one of them is known to be below zero. */
  public static boolean anyNegative(List<FoldResult> mixed) {
    return mixed.stream().map(FoldResult::constantLong).anyMatch(each -> each != null && each < 0);
  }

  /** Whether any of the values is a constant. */
  public static boolean anyConstant(List<Value> values) {
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).constant() != null) {
        return true;
      }
    }
    return false;
  }

  /** Whether two indices are one value, or equal constants. */
  public static boolean same(FoldResult a, FoldResult b) {
    Long known = a.constantLong();
    return a == b || (known != null && known.equals(b.constantLong()));
  }

  /** Whether two lists are the {@link #same(FoldResult, FoldResult) same} at each position. */
  public static boolean same(List<? extends FoldResult> a, List<? extends FoldResult> b) {
    boolean same = a.size() == b.size();
    for (int i = 0; same && i < a.size(); i++) {
      same = same(a.get(i), b.get(i));
    }
    return same;
  }

  /** The index as a value, which is made if it is a constant. */
  public static Value value(Builder builder, FoldResult index) {
    return index instanceof Value value
        ? value
        : Arith.constantIndex(builder, ((IntegerAttr) index).longValue());
  }

  /** {@link #value} of each. */
  public static List<Value> values(Builder builder, List<? extends FoldResult> mixed) {
    List<Value> values = new ArrayList<>(mixed.size());
    for (FoldResult each : mixed) {
      values.add(value(builder, each));
    }
    return values;
  }

  /** Throws unless the array has this length, and there is an operand for each dynamic entry. */
  public static void verify(
      Operation op, String what, int length, long[] statics, List<Value> dynamics) {
    if (statics.length != length) {
      throw op.error("it needs %s %s, not %s", length, what, statics.length);
    }
    int dynamic = 0;
    for (long each : statics) {
      dynamic += each == ShapedType.DYNAMIC ? 1 : 0;
    }
    if (dynamic != dynamics.size()) {
      throw op.error(
          "%s of its %s are dynamic, but it has %s operand(s) for them",
          dynamic, what, dynamics.size());
    }
  }

  /** An index if it is a constant and a type is known to have that dimension, or else -1. */
  public static int dimension(ShapedType type, FoldResult index) {
    Long known = index.constantLong();
    return known != null && type.hasRank() && known >= 0 && known < type.rank()
        ? known.intValue()
        : -1;
  }
}
