package org.mlir4j.fortran.acc;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.DeviceType;
import org.mlir4j.fortran.acc.attribute.DeviceTypeAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;

/** The lists that say, for each value of a clause, which sort of device it is meant for. */
final class Devices {
  private Devices() {}

  static int count(@Nullable Attribute list) {
    return list == null ? 0 : ((ArrayAttr) list).size();
  }

  static Attribute at(@Nullable Attribute list, int index) {
    return ((ArrayAttr) requireNonNull(list)).elements().get(index);
  }

  static DeviceType typeAt(@Nullable Attribute list, int index) {
    return ((DeviceTypeAttr) at(list, index)).value();
  }

  /** The position of a device type in a list, or -1. */
  static int indexOf(@Nullable Attribute list, DeviceType device) {
    for (int i = 0; i < count(list); i++) {
      if (typeAt(list, i) == device) {
        return i;
      }
    }
    return -1;
  }

  static boolean has(@Nullable Attribute list, DeviceType device) {
    return indexOf(list, device) >= 0;
  }

  /** Whether the list is that of a clause written as a bare keyword. */
  static boolean isBare(@Nullable Attribute list) {
    return count(list) == 1 && typeAt(list, 0) == DeviceType.NONE;
  }

  static ArrayAttr bare(Context context) {
    return ArrayAttr.get(context, List.of(Acc.deviceTypeAttr(context, DeviceType.NONE)));
  }

  static boolean overlap(@Nullable Attribute first, @Nullable Attribute second) {
    for (int i = 0; i < count(first); i++) {
      if (has(second, typeAt(first, i))) {
        return true;
      }
    }
    return false;
  }

  static void verifyDistinct(Operation op, String clause, @Nullable Attribute list) {
    for (int i = 1; i < count(list); i++) {
      if (indexOf(list, typeAt(list, i)) != i) {
        throw op.error("'%s' stands twice for %s", clause, at(list, i));
      }
    }
  }

  static void verifyEach(
      Operation op, String clause, List<Value> values, @Nullable Attribute list) {
    if (!values.isEmpty() && count(list) != values.size()) {
      throw op.error("each value of '%s' needs one device type", clause);
    }
  }

  static void verifyGroups(
      Operation op,
      String clause,
      List<Value> values,
      int @Nullable [] sizes,
      @Nullable Attribute list) {
    long total = 0;
    int groups = sizes == null ? 0 : sizes.length;
    for (int i = 0; sizes != null && i < groups; i++) {
      if (sizes[i] < 0) {
        throw op.error("a group of '%s' has a negative size", clause);
      }
      total += sizes[i];
    }
    if (total != values.size()) {
      throw op.error("the groups of '%s' must hold its %s values", clause, values.size());
    }
    if (list == null ? !values.isEmpty() : count(list) != groups) {
      throw op.error("each group of '%s' needs one device type", clause);
    }
  }
}
