package org.mlir4j.fortran.acc;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.DeviceType;
import org.mlir4j.fortran.acc.attribute.DeviceTypeAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.ValueName;

/** Reads the values of a clause, with the device types that they are meant for. */
final class Clause {
  private final OpParser in;
  private final List<ValueName> names = new ArrayList<>();
  private final List<Type> types = new ArrayList<>();
  private final List<Attribute> devices = new ArrayList<>();
  private final List<Long> sizes = new ArrayList<>();

  Clause(OpParser in) {
    this.in = in;
  }

  /** {@code %value : type} */
  void value() {
    names.add(in.operand());
    in.expect(':');
    types.add(in.type());
  }

  /** {@code [device]}, which may be left out. */
  void device() {
    devices.add(optionalDevice(in));
  }

  /** Items in braces, and their device type. */
  void group(Runnable start, Runnable item) {
    int first = names.size();
    in.expect('{');
    start.run();
    list(item);
    in.expect('}');
    sizes.add((long) names.size() - first);
    device();
  }

  void list(Runnable item) {
    do {
      item.run();
    } while (in.accept(','));
  }

  /**
   * Reads {@code ([devices], items)}, of which each part may be left out, and gives the devices for
   * which the clause has no values.
   */
  ArrayAttr optionalItems(Runnable item) {
    if (!in.accept('(')) {
      return Devices.bare(in.context());
    }
    List<Attribute> plain =
        in.at('[') ? in.delimited('[', () -> requiredDevice(in), ']') : List.of();
    if (plain.isEmpty() || in.accept(',')) {
      list(item);
    }
    in.expect(')');
    return ArrayAttr.get(in.context(), plain);
  }

  /** Sets the first two arguments of a directive to the values and their types. */
  void setValues(Directive.Parsed arguments) {
    arguments.setOperands(0, names);
    arguments.setTypes(1, types);
  }

  boolean isEmpty() {
    return devices.isEmpty();
  }

  ArrayAttr devices() {
    return ArrayAttr.get(in.context(), devices);
  }

  Attribute sizes() {
    return DenseArrayAttr.get(
        in.context().i32(), sizes.stream().mapToLong(Long::longValue).toArray());
  }

  static Attribute optionalDevice(Parser in) {
    if (!in.accept('[')) {
      return Acc.deviceTypeAttr(in.context(), DeviceType.NONE);
    }
    Attribute device = requiredDevice(in);
    in.expect(']');
    return device;
  }

  private static Attribute requiredDevice(Parser in) {
    int start = in.offset();
    if (in.attribute() instanceof DeviceTypeAttr device) {
      return device;
    }
    throw in.errorAt(start, "expected a device type, such as #acc.device_type<host>");
  }

  static void printValue(OpPrinter out, Value value) {
    out.print(value).print(" : ").print(value.type());
  }

  /** Writes an item for each entry of a list of devices, followed by that entry. */
  static void printEach(OpPrinter out, @Nullable Attribute devices, IntConsumer item) {
    for (int i = 0; i < Devices.count(devices); i++) {
      out.print(i > 0 ? ", " : "");
      item.accept(i);
      if (Devices.typeAt(devices, i) != DeviceType.NONE) {
        out.print(" [").print(Devices.at(devices, i)).print(']');
      }
    }
  }

  /** Writes groups in braces. The actions take the number of a group and of a value. */
  static void printGroups(
      OpPrinter out,
      @Nullable Attribute devices,
      @Nullable Attribute sizes,
      IntConsumer start,
      IntConsumer item) {
    printEach(
        out,
        devices,
        group -> {
          DenseArrayAttr all = (DenseArrayAttr) requireNonNull(sizes);
          int first = (int) all.sumBefore(group);
          out.print('{');
          start.accept(group);
          for (int i = 0; i < all.get(group); i++) {
            out.print(i > 0 ? ", " : "");
            item.accept(first + i);
          }
          out.print('}');
        });
  }

  /** The reverse of {@link #optionalItems}. */
  static void printOptionalItems(
      OpPrinter out, @Nullable Attribute plain, boolean hasItems, Runnable items) {
    if (!hasItems && Devices.isBare(plain)) {
      return;
    }
    out.print('(');
    if (plain instanceof ArrayAttr list && list.size() > 0) {
      out.print('[').printSeparated(list.elements()).print(hasItems ? "], " : "]");
    }
    if (hasItems) {
      items.run();
    }
    out.print(')');
  }
}
