package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.FormatElement;
import org.mlir4j.schema.format.FormatException;
import org.mlir4j.schema.format.FormatParser;

/** The one interpreter of the formats of dialects' types and attributes. */
public final class ParametricFormat {
  private final List<PropertyField> parameters;
  private final List<FormatElement> elements;
  private final Map<String, Object> directives;

  /** Reads a format, or throws a {@link FormatException}. */
  public ParametricFormat(
      List<PropertyField> parameters, String format, Map<String, Object> directives) {
    this.parameters = parameters;
    this.directives = directives;
    List<Field> fields = new ArrayList<>();
    for (PropertyField parameter : parameters) {
      fields.add(parameter.field());
    }
    elements = FormatParser.parse(format, fields);
  }

  /** Reads what follows the name, and returns the parameters. */
  public @Nullable Attribute[] parse(Parser in) {
    @Nullable Attribute[] values = new Attribute[parameters.size()];
    parse(elements, in, values);
    return values;
  }

  private void parse(List<FormatElement> sequence, Parser in, @Nullable Attribute[] values) {
    for (FormatElement element : sequence) {
      if (element instanceof FormatElement.Literal literal) {
        in.expect(literal.text());
      } else if (element instanceof FormatElement.Variable variable) {
        parseParameter(parameterOf(variable), variable.qualified(), in, values);
      } else if (element instanceof FormatElement.All) {
        parseAll(in, values);
      } else if (element instanceof FormatElement.Struct struct) {
        parseStruct(struct, in, values);
      } else if (element instanceof FormatElement.Group group) {
        parseGroup(group, in, values);
      } else if (element instanceof FormatElement.Custom custom) {
        parseCustom(custom, in, values);
      }
    }
  }

  private PropertyField parameterOf(FormatElement element) {
    return element instanceof FormatElement.Reference reference
        ? parameterOf(reference.to())
        : parameters.get(((FormatElement.Variable) element).field().index());
  }

  private static void parseParameter(
      PropertyField parameter, boolean qualified, Parser in, @Nullable Attribute[] values) {
    if (parameter.field().arity() == Field.Arity.ONE || parameter.kind().parameterStartsHere(in)) {
      values[parameter.field().index()] =
          qualified ? in.attribute() : parameter.kind().parseParameter(in);
    }
  }

  private void parseAll(Parser in, @Nullable Attribute[] values) {
    for (PropertyField parameter : parameters) {
      if (parameter.field().index() > 0 && !in.accept(',')) {
        return;
      }
      parseParameter(parameter, false, in, values);
    }
  }

  private void parseStruct(FormatElement.Struct struct, Parser in, @Nullable Attribute[] values) {
    List<String> open =
        new ArrayList<>(
            struct.children().stream().map(member -> parameterOf(member).name()).toList());
    for (boolean more = in.atKeyword(); more; more = !open.isEmpty() && in.accept(',')) {
      int start = in.position;
      String name = in.keyword();
      if (!open.remove(name)) {
        throw in.errorAt(start, "expected one of %s", String.join(", ", open));
      }
      in.expect('=');
      for (PropertyField parameter : parameters) {
        if (parameter.name().equals(name)) {
          values[parameter.field().index()] = parameter.kind().parseParameter(in);
        }
      }
    }
  }

  private void parseGroup(FormatElement.Group group, Parser in, @Nullable Attribute[] values) {
    List<FormatElement> present = group.present();
    int first = present.getFirst() instanceof FormatElement.Space ? 1 : 0;
    int start = in.position;
    if (present.get(first) instanceof FormatElement.Literal literal) {
      in.accept(literal.text());
    } else {
      parse(present.subList(first, first + 1), in, values);
    }
    parse(
        in.position != start ? present.subList(first + 1, present.size()) : group.absent(),
        in,
        values);
  }

  private void parseCustom(FormatElement.Custom custom, Parser in, @Nullable Attribute[] values) {
    List<@Nullable Attribute> arguments = new ArrayList<>();
    for (FormatElement argument : custom.children()) {
      arguments.add(values[parameterOf(argument).field().index()]);
    }
    directive(custom).parse(in, arguments);
    for (int i = 0; i < arguments.size(); i++) {
      values[parameterOf(custom.children().get(i)).field().index()] = arguments.get(i);
    }
  }

  private Directive.OfParameters directive(FormatElement.Custom custom) {
    return (Directive.OfParameters) requireNonNull(directives.get(custom.name()), custom.name());
  }

  /** Writes what follows the name. */
  public void print(Printer out, Parametric instance) {
    print(elements, out, instance, new Spacing(false));
  }

  @SuppressWarnings("IfChainToSwitch") // A pattern switch takes a millisecond to link.
  private void print(
      List<FormatElement> sequence, Printer out, Parametric instance, Spacing spacing) {
    for (FormatElement element : sequence) {
      if (element instanceof FormatElement.Literal literal) {
        out.print(spacing.literal(literal.text()));
      } else if (element instanceof FormatElement.Space space) {
        spacing.explicit(space.text());
        out.print(space.text());
      } else if (element instanceof FormatElement.Group group) {
        print(
            shown(group.anchor(), instance).isEmpty() ? group.absent() : group.present(),
            out,
            instance,
            spacing);
      } else if (element instanceof FormatElement.Custom custom) {
        List<@Nullable Attribute> arguments = new ArrayList<>();
        for (FormatElement argument : custom.children()) {
          arguments.add(instance.parameterAt(parameterOf(argument).field().index()));
        }
        directive(custom).print(out.print(spacing.beforeVariable() ? " " : ""), arguments);
      } else {
        printParameters(element, out, instance, spacing);
      }
    }
  }

  private void printParameters(
      FormatElement element, Printer out, Parametric instance, Spacing spacing) {
    List<PropertyField> shown = shown(element, instance);
    for (PropertyField parameter : shown) {
      Attribute value = requireNonNull(instance.parameterAt(parameter.field().index()));
      out.print(parameter != shown.getFirst() ? ", " : spacing.beforeVariable() ? " " : "");
      if (element instanceof FormatElement.Struct) {
        out.print(parameter.name()).print(" = ");
      }
      if (element instanceof FormatElement.Variable variable && variable.qualified()) {
        out.print(value);
      } else {
        parameter.kind().printParameter(out, value);
      }
    }
  }

  /**
   * The parameters of an element that need writing. In {@code params}, a default does if a later
   * one does.
   */
  private List<PropertyField> shown(FormatElement element, Parametric instance) {
    List<PropertyField> shown = new ArrayList<>();
    if (element instanceof FormatElement.All) {
      for (PropertyField parameter : parameters.reversed()) {
        Attribute value = instance.parameterAt(parameter.field().index());
        if (shown.isEmpty() ? parameter.isWorthPrinting(value) : value != null) {
          shown.addFirst(parameter);
        }
      }
    }
    for (FormatElement member :
        element instanceof FormatElement.Variable ? List.of(element) : element.children()) {
      if (parameterOf(member)
          .isWorthPrinting(instance.parameterAt(parameterOf(member).field().index()))) {
        shown.add(parameterOf(member));
      }
    }
    return shown;
  }
}
