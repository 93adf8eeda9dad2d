package org.mlir4j.ods.irdl;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.OpParser;
import org.mlir4j.ir.text.OpPrinter;

/** {@code (name: %constraint, ...)}. */
public sealed class NamedList implements Directive {
  /** {@code (name: optional %constraint, ...)}. */
  public static final class WithVariadicity extends NamedList {}

  @Override
  public final void parse(OpParser in, Parsed arguments) {
    List<Attribute> names = new ArrayList<>();
    List<Variadicity> variadicities = new ArrayList<>();
    arguments.setOperands(
        0,
        in.delimited(
            '(',
            () -> {
              names.add(StringAttr.get(in.context(), in.keyword()));
              in.expect(':');
              if (this instanceof WithVariadicity) {
                variadicities.add(
                    Objects.requireNonNullElse(Variadicity.accept(in), Variadicity.SINGLE));
              }
              return in.operand();
            },
            ')'));
    arguments.setAttribute(1, ArrayAttr.get(in.context(), names));
    if (this instanceof WithVariadicity) {
      arguments.setAttribute(2, Irdl.variadicityArrayAttr(in.context(), variadicities));
    }
  }

  @Override
  public final void print(OpPrinter out, Printed arguments) {
    Members op = (Members) arguments.op();
    List<String> names = op.names();
    List<Variadicity> variadicities =
        op instanceof Members.ValueList values ? values.variadicity().value() : null;
    out.print('(');
    for (int i = 0; i < names.size(); i++) {
      out.print(i == 0 ? "" : ", ").print(names.get(i)).print(": ");
      if (variadicities != null && variadicities.get(i) != Variadicity.SINGLE) {
        out.print(variadicities.get(i).keyword()).print(' ');
      }
      out.print(op.operandAt(i));
    }
    out.print(')');
  }

  /** {@code {"name" = %constraint, ...}}, or nothing. */
  public static final class Dictionary implements Directive {
    @Override
    public void parse(OpParser in, Parsed arguments) {
      List<Attribute> names = new ArrayList<>();
      if (in.at('{')) {
        arguments.setOperands(
            0,
            in.delimited(
                '{',
                () -> {
                  names.add(in.stringAttribute());
                  in.expect('=');
                  return in.operand();
                },
                '}'));
      }
      arguments.setAttribute(1, ArrayAttr.get(in.context(), names));
    }

    @Override
    public void print(OpPrinter out, Printed arguments) {
      List<Attribute> names = ((ArrayAttr) requireNonNull(arguments.attribute(1))).elements();
      if (!names.isEmpty() || arguments.op().hasDiscardableAttributes()) {
        out.print('{');
        for (int i = 0; i < names.size(); i++) {
          out.print(i == 0 ? "" : ", ")
              .print(names.get(i))
              .print(" = ")
              .print(arguments.op().operandAt(i));
        }
        out.print('}');
      }
    }
  }
}
