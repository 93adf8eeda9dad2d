package org.mlir4j.fortran.acc;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.mlir4j.fortran.acc.attribute.GangArgument;
import org.mlir4j.fortran.acc.attribute.GangArgumentAttr;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** The syntax of clauses. The first two arguments of each are its values and their types. */
final class Clauses {
  private Clauses() {}

  /**
   * The clauses {@code async} and {@code wait} of a {@link QueuedOp}, and {@code if} and the data
   * of any op.
   */
  static final String ASYNC =
      "`async` `` custom<OptionalValues>($asyncOperands, type($asyncOperands), $asyncOperandsDeviceType, $asyncOnly)";

  static final String WAIT =
      "`wait` `` custom<Wait>($waitOperands, type($waitOperands), $waitOperandsDeviceType, $waitOperandsSegments, $hasWaitDevnum, $waitOnly)";
  static final String IF = "`if` `(` $ifCond `)`";
  static final String DATA =
      "`dataOperands` `(` $dataClauseOperands `:` type($dataClauseOperands) `)`";

  /** A value for each device type. */
  public static final class Values implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Clause clause = new Clause(in);
      clause.list(() -> {
        clause.value();
        clause.device();
      });
      clause.setValues(arguments);
      arguments.setAttribute(2, clause.devices());
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> values = arguments.values(0);
      if (!values.isEmpty()) {
        Clause.printEach(out, arguments.attribute(2), i -> Clause.printValue(out, values.get(i)));
      }
    }
  }

  /** A value or none for each device type. */
  public static final class OptionalValues implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Clause clause = new Clause(in);
      ArrayAttr plain =
          clause.optionalItems(() -> {
            clause.value();
            clause.device();
          });
      clause.setValues(arguments);
      arguments.setAttribute(2, clause.isEmpty() ? null : clause.devices());
      arguments.setAttribute(3, plain.size() == 0 ? null : plain);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Clause.printOptionalItems(
          out,
          arguments.attribute(3),
          !arguments.values(0).isEmpty(),
          () -> new Values().print(out, arguments));
    }
  }

  /** Several values for each device type. */
  public static final class Groups implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Clause clause = new Clause(in);
      clause.list(() -> clause.group(() -> {}, clause::value));
      clause.setValues(arguments);
      arguments.setAttribute(2, clause.devices());
      arguments.setAttribute(3, clause.sizes());
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Clause.printGroups(
          out,
          arguments.attribute(2),
          arguments.attribute(3),
          _ -> {},
          i -> Clause.printValue(out, arguments.values(0).get(i)));
    }
  }

  /** Queues for each device type, after the number of a device if there is one. */
  public static final class Wait implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Clause clause = new Clause(in);
      List<Attribute> numbered = new ArrayList<>();
      Runnable start =
          () -> {
            boolean hasNumber = in.accept("devnum");
            if (hasNumber) {
              in.expect(':');
            }
            numbered.add(IntegerAttr.ofBool(in.context(), hasNumber));
          };
      arguments.setAttribute(5, clause.optionalItems(() -> clause.group(start, clause::value)));
      if (!clause.isEmpty()) {
        clause.setValues(arguments);
        arguments.setAttribute(2, clause.devices());
        arguments.setAttribute(3, clause.sizes());
        arguments.setAttribute(4, ArrayAttr.get(in.context(), numbered));
      }
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> values = arguments.values(0);
      Attribute numbered = arguments.attribute(4);
      Clause.printOptionalItems(
          out,
          arguments.attribute(5),
          !values.isEmpty(),
          () ->
              Clause.printGroups(
                  out,
                  arguments.attribute(2),
                  arguments.attribute(3),
                  group ->
                      out.print(
                          group < Devices.count(numbered)
                                  && !((IntegerAttr) Devices.at(numbered, group)).isZero()
                              ? "devnum: "
                              : ""),
                  i -> Clause.printValue(out, values.get(i))));
    }
  }

  /** Labelled values for each device type, as in {@code num=%n : i32}. */
  public static final class Gang implements Directive {

    @Override
    public void parse(OpParser in, Parsed arguments) {
      Clause clause = new Clause(in);
      List<Attribute> labels = new ArrayList<>();
      Runnable item =
          () -> {
            labels.add(Acc.gangArgumentAttr(in.context(), label(in)));
            in.expect('=');
            clause.value();
          };
      arguments.setAttribute(5, clause.optionalItems(() -> clause.group(() -> {}, item)));
      if (!clause.isEmpty()) {
        clause.setValues(arguments);
        arguments.setAttribute(2, ArrayAttr.get(in.context(), labels));
        arguments.setAttribute(3, clause.devices());
        arguments.setAttribute(4, clause.sizes());
      }
    }

    private static GangArgument label(OpParser in) {
      for (GangArgument each : GangArgument.values()) {
        if (in.accept(each.name().toLowerCase(Locale.ROOT))) {
          return each;
        }
      }
      throw in.expected("'num', 'dim' or 'static'");
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> values = arguments.values(0);
      Clause.printOptionalItems(
          out,
          arguments.attribute(5),
          !values.isEmpty(),
          () ->
              Clause.printGroups(
                  out,
                  arguments.attribute(3),
                  arguments.attribute(4),
                  _ -> {},
                  i ->
                      Clause.printValue(
                          out.print(
                                  ((GangArgumentAttr) Devices.at(arguments.attribute(2), i))
                                      .value()
                                      .name()
                                      .toLowerCase(Locale.ROOT))
                              .print('='),
                          values.get(i))));
    }
  }

  /** Values in parentheses, or else a flag. */
  public static final class ValuesOrFlag implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      if (!in.accept('(')) {
        arguments.setAttribute(2, UnitAttr.get(in.context()));
        return;
      }
      arguments.setOperands(0, in.separated(in::operand));
      in.expect(':');
      arguments.setTypes(1, in.separated(in::type));
      in.expect(')');
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Value> values = arguments.values(0);
      if (!values.isEmpty()) {
        out.print('(').printValues(values).print(" : ").printTypesOf(values).print(')');
      }
    }
  }

  /**
   * {@code varPtr(%v : type)} or {@code var(...)}, and the type of the contents unless it follows.
   */
  public static final class Var implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      Type type = variable(in, "var", "varPtr", arguments);
      Type contents = VariableTypes.contents(type);
      if (in.accept("varType")) {
        in.expect('(');
        contents = in.type();
        in.expect(')');
      }
      if (contents == null) {
        throw in.expected("'varType', as the pointer has no element type");
      }
      arguments.setAttribute(2, TypeAttr.get(contents));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      Type type = variable(out, "var(", "varPtr(", arguments);
      if (arguments.attribute(2) instanceof TypeAttr contents
          && contents.value() != VariableTypes.contents(type)) {
        out.print(" varType(").print(contents.value()).print(')');
      }
    }
  }

  /** {@code accPtr(%v : type)} or {@code accVar(...)}. */
  public static final class AccVar implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      variable(in, "accVar", "accPtr", arguments);
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      variable(out, "accVar(", "accPtr(", arguments);
    }
  }

  private static Type variable(
      OpParser in, String plain, String pointer, Directive.Parsed arguments) {
    if (!in.accept(pointer)) {
      in.expect(plain);
    }
    in.expect('(');
    arguments.setOperands(0, List.of(in.operand()));
    in.expect(':');
    Type type = in.type();
    arguments.setTypes(1, List.of(type));
    in.expect(')');
    return type;
  }

  private static Type variable(
      OpPrinter out, String plain, String pointer, Directive.Printed arguments) {
    Value value = arguments.values(0).getFirst();
    Clause.printValue(out.print(VariableTypes.isPointer(value.type()) ? pointer : plain), value);
    out.print(')');
    return value.type();
  }
}
