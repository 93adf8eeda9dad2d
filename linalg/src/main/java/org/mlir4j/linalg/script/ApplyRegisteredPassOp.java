package org.mlir4j.linalg.script;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;
import org.mlir4j.ir.text.ValueName;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Runs a pass, by its name, on each op. */
@Op("transform.apply_registered_pass")
@Format(
    value =
        "$pass_name (`with` `options` `=` custom<Options>($options, $dynamic_options)^)? `to` $target attr-dict `:` functional-type(operands, results)",
    custom = ApplyRegisteredPassOp.Options.class)
public abstract class ApplyRegisteredPassOp extends ScriptOp implements Applicable {
  @Operand(HandleType.OpHandle.class)
  public abstract Value target();

  @Property(name = "pass_name")
  public abstract String passName();

  @Property(byDefault = "{}")
  public abstract DictionaryAttr options();

  @Operand(value = HandleType.Parameter.class, name = "dynamic_options")
  public abstract OperandRange dynamicOptions();

  @Result(HandleType.OpHandle.class)
  public abstract Value result();

  @Override
  public void apply(Application run) {
    Pipeline pipeline =
        Pipeline.empty()
            .add(
                passName(),
                options().entries().stream()
                    .map(option -> option.name().value() + "=" + text(option.value(), run))
                    .collect(Collectors.joining(" ")));
    try {
      pipeline.check(context());
    } catch (MlirException error) {
      throw error.orAt(location());
    }
    run.forEach(
        target(),
        Operation.class,
        target -> {
          run.requireOutsideScript(target);
          try {
            run.interpreter().passes().run(pipeline, target);
          } catch (MlirException error) {
            throw error.orAt(location());
          }
          run.add(result(), target);
        });
  }

  private String text(Object value, Application run) {
    return switch (value) {
      case ParamOperandAttr operand ->
          text(run.payload(dynamicOptions().get((int) operand.index().longValue())), run);
      case ArrayAttr array -> text(array.elements(), run);
      case List<?> list ->
          list.stream().map(each -> text(each, run)).collect(Collectors.joining(","));
      case StringAttr string ->
          string.value().chars().anyMatch(Character::isWhitespace)
              ? "{" + string.value() + "}"
              : string.value();
      case IntegerAttr integer when !integer.type().isSignlessInteger(1) ->
          Long.toString(integer.longValue());
      default -> value.toString();
    };
  }

  @Override
  protected void verifySelf() {
    long[] used =
        options().entries().stream()
            .map(NamedAttribute::value)
            .flatMap(ApplyRegisteredPassOp::leaves)
            .filter(ParamOperandAttr.class::isInstance)
            .mapToLong(each -> ((ParamOperandAttr) each).index().longValue())
            .sorted()
            .toArray();
    if (!Arrays.equals(used, LongStream.range(0, dynamicOptions().size()).toArray())) {
      throw error("its options must use each of its %s parameter(s) once", dynamicOptions().size());
    }
  }

  private static Stream<Attribute> leaves(Attribute value) {
    Stream.Builder<Attribute> leaves = Stream.builder();
    for (Deque<Attribute> pending = new ArrayDeque<>(List.of(value)); !pending.isEmpty(); ) {
      Attribute next = pending.pop();
      if (next instanceof ArrayAttr array) {
        pending.addAll(array.elements());
      } else {
        leaves.add(next);
      }
    }
    return leaves.build();
  }

  /** A dictionary whose values, or the elements of those, may be operands. */
  public static final class Options implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<ValueName> operands = new ArrayList<>();
      Set<String> names = new HashSet<>();
      List<NamedAttribute> entries =
          in.delimited(
              '{',
              () -> {
                String name = in.keywordOrString();
                if (name.isEmpty() || !names.add(name)) {
                  throw in.error("the name of the option '%s' is empty or repeated", name);
                }
                in.expect('=');
                return NamedAttribute.of(
                    name,
                    in.at('[')
                        ? ArrayAttr.get(
                            in.context(), in.delimited('[', () -> value(in, operands), ']'))
                        : value(in, operands));
              },
              '}');
      arguments.setAttribute(0, DictionaryAttr.get(in.context(), entries));
      arguments.setOperands(1, operands);
    }

    private static Attribute value(OpParser in, List<ValueName> operands) {
      if (in.atOperand()) {
        operands.add(in.operand());
        return Transform.paramOperandAttr(
            in.context(), IntegerAttr.get(in.context().i64(), operands.size() - 1));
      }
      Attribute value = in.attribute();
      if (value instanceof ParamOperandAttr) {
        throw in.error("only the generic form may spell out %s", value);
      }
      return value;
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      ApplyRegisteredPassOp op = (ApplyRegisteredPassOp) arguments.op();
      Consumer<Attribute> value =
          each -> {
            if (each instanceof ParamOperandAttr operand) {
              out.print(op.dynamicOptions().get((int) operand.index().longValue()));
            } else {
              out.print(each);
            }
          };
      out.print('{')
          .printSeparated(
              op.options().entries(),
              option -> {
                out.print(option.name()).print(" = ");
                if (option.value() instanceof ArrayAttr array) {
                  out.print('[').printSeparated(array.elements(), value).print(']');
                } else {
                  value.accept(option.value());
                }
              })
          .print('}');
    }
  }
}
