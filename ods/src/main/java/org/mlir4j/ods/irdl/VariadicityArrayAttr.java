package org.mlir4j.ods.irdl;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The variadicity of each of an op's operands or results. */
@AttributeDef("irdl.variadicity_array")
@Format(value = "`[` custom<Keywords>($value) `]`", custom = VariadicityArrayAttr.Keywords.class)
public abstract class VariadicityArrayAttr extends DialectAttribute {
  @Property
  public abstract List<Variadicity> value();

  /** The members, each after a space. */
  public static final class Keywords implements Directive.OfParameters {
    @Override
    public void parse(Parser in, List<@Nullable Attribute> arguments) {
      List<Variadicity> members = in.at(']') ? List.of() : in.separated(() -> member(in));
      arguments.set(0, Irdl.variadicityArrayAttr(in.context(), members).parameterAt(0));
    }

    private static Variadicity member(Parser in) {
      Variadicity found = Variadicity.accept(in);
      if (found == null) {
        throw in.expected("'single', 'optional' or 'variadic'");
      }
      return found;
    }

    @Override
    public void print(Printer out, List<@Nullable Attribute> arguments) {
      ArrayAttr members = (ArrayAttr) requireNonNull(arguments.getFirst());
      out.printSeparated(members.elements(), out::printWithoutName);
    }
  }
}
