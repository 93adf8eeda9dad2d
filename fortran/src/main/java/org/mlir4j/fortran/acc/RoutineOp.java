package org.mlir4j.fortran.acc;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.ArrayOf;
import org.mlir4j.fortran.acc.attribute.DeviceType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** Says that a function may be called on the device, and which parallelism it uses. */
@Op("acc.routine")
@Format(
    value =
        "$sym_name `func` `(` $func_name `)` oilist("
            + "`bind` `(` custom<Bind>($bindIdName, $bindIdNameDeviceType, $bindStrName, $bindStrNameDeviceType) `)`"
            + " | `gang` `` custom<Dimensions>($gang, $gangDim, $gangDimDeviceType) | `worker` custom<Level>($worker)"
            + " | `vector` custom<Level>($vector) | `seq` custom<Level>($seq) | `nohost` $nohost | `implicit` $implicit) attr-dict-with-keyword",
    custom = {RoutineOp.Bind.class, RoutineOp.Dimensions.class, RoutineOp.Level.class})
public abstract class RoutineOp extends AccOp implements IsolatedFromAbove {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Property(name = "func_name")
  public abstract SymbolRefAttr funcName();

  @Property(ArrayOf.Symbols.class)
  public abstract @Nullable ArrayAttr bindIdName();

  @Property(ArrayOf.Strings.class)
  public abstract @Nullable ArrayAttr bindStrName();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr bindIdNameDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr bindStrNameDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr worker();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr vector();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr seq();

  @Property
  public abstract boolean nohost();

  @Property
  public abstract boolean implicit();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr gang();

  @Property(ArrayOf.Counts.class)
  public abstract @Nullable ArrayAttr gangDim();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr gangDimDeviceType();

  @Override
  protected void verifySelf() {
    require(
        Devices.count(bindIdName()) == Devices.count(bindIdNameDeviceType())
            && Devices.count(bindStrName()) == Devices.count(bindStrNameDeviceType())
            && Devices.count(gangDim()) == Devices.count(gangDimDeviceType()),
        "each bound name and each gang dimension needs one device type");
    int general = levels(DeviceType.NONE);
    for (DeviceType device : DeviceType.values()) {
      require(
          levels(device) + (device == DeviceType.NONE ? 0 : general) <= 1,
          "only one of 'gang', 'worker', 'vector' and 'seq' can hold for a device");
    }
  }

  private int levels(DeviceType device) {
    return (Devices.has(gang(), device) || Devices.has(gangDimDeviceType(), device) ? 1 : 0)
        + (Devices.has(worker(), device) ? 1 : 0)
        + (Devices.has(vector(), device) ? 1 : 0)
        + (Devices.has(seq(), device) ? 1 : 0);
  }

  /** Symbols and strings, each with its device type. */
  public static final class Bind implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<List<Attribute>> lists =
          Stream.<List<Attribute>>generate(ArrayList::new).limit(4).toList();
      do {
        int start = in.offset();
        Attribute name = in.attribute();
        if (!(name instanceof SymbolRefAttr || name instanceof StringAttr)) {
          throw in.errorAt(start, "expected a symbol or a string");
        }
        int first = name instanceof StringAttr ? 2 : 0;
        lists.get(first).add(name);
        lists.get(first + 1).add(Clause.optionalDevice(in));
      } while (in.accept(','));
      for (int i = 0; i < lists.size(); i++) {
        arguments.setAttribute(i, ArrayAttr.get(in.context(), lists.get(i)));
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Clause.printEach(
          out, arguments.attribute(1), i -> out.print(Devices.at(arguments.attribute(0), i)));
      out.print(
          Devices.count(arguments.attribute(1)) > 0 && Devices.count(arguments.attribute(3)) > 0
              ? ", "
              : "");
      Clause.printEach(
          out, arguments.attribute(3), i -> out.print(Devices.at(arguments.attribute(2), i)));
    }
  }

  /** The dimension of gangs, or none, for each device type. */
  public static final class Dimensions implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Clause clause = new Clause(in);
      List<Attribute> dimensions = new ArrayList<>();
      arguments.setAttribute(
          0,
          clause.optionalItems(() -> {
            in.expect("dim");
            in.expect(':');
            dimensions.add(in.attribute());
            clause.device();
          }));
      if (!clause.isEmpty()) {
        arguments.setAttribute(1, ArrayAttr.get(in.context(), dimensions));
        arguments.setAttribute(2, clause.devices());
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Attribute devices = arguments.attribute(2);
      Clause.printOptionalItems(
          out,
          arguments.attribute(0),
          Devices.count(devices) > 0,
          () ->
              Clause.printEach(
                  out,
                  devices,
                  i -> out.print("dim: ").print(Devices.at(arguments.attribute(1), i))));
    }
  }

  /** The device types for which a level of parallelism holds. */
  public static final class Level implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      arguments.setAttribute(
          0,
          new Clause(in)
              .optionalItems(() -> {
                throw in.expected("device types in square brackets");
              }));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      if (Devices.count(arguments.attribute(0)) > 0) {
        Clause.printOptionalItems(out, arguments.attribute(0), false, () -> {});
      }
    }
  }
}
