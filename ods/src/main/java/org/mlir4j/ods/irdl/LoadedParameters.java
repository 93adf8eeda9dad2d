package org.mlir4j.ods.irdl;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.ParametricDeclaration;
import org.mlir4j.ir.text.Printer;

/** The syntax and the check of a loaded type or attribute: {@code <attribute, ...>}. */
final class LoadedParameters {
  private final List<String> names;
  private final List<Variable> constraints;
  private final int variableCount;

  LoadedParameters(Definition.Parameterized definition, Variables variables) {
    Members list = definition.part(Members.ParametersOp.class);
    names = list == null ? List.of() : list.names();
    constraints = list == null ? List.of() : variables.usedBy(list);
    variableCount = variables.count();
  }

  /** Whether IRDL defined the type or attribute. */
  static boolean areOf(Uniqued value) {
    return value instanceof LoadedType || value instanceof LoadedAttribute;
  }

  ParametricDeclaration declare(String name, boolean isType) {
    ParametricDeclaration declaration =
        isType
            ? ParametricDeclaration.type(name, LoadedType::new)
            : ParametricDeclaration.attribute(name, LoadedAttribute::new);
    names.forEach(each -> declaration.property(each, AttributeKind.of(Attribute.class, null)));
    return declaration.parser(in -> {
      List<Attribute> given = in.at('<') ? in.delimited('<', in::attribute, '>') : List.of();
      return (isType ? in.context().typeDefinition(name) : in.context().attributeDefinition(name))
          .get(given.toArray(new Attribute[0]));
    });
  }

  private void verify(Parametric instance) {
    Bindings bindings = new Bindings(variableCount);
    for (int i = 0; i < names.size(); i++) {
      bindings.require(
          constraints.get(i),
          Variable.subject(requireNonNull(instance.parameterAt(i))),
          "parameter",
          names.get(i));
    }
  }

  private void print(Printer out, Parametric instance) {
    for (int i = 0; i < names.size(); i++) {
      out.print(i == 0 ? "<" : ", ").print(requireNonNull(instance.parameterAt(i)));
    }
    out.print(names.isEmpty() ? "" : ">");
  }

  private final class LoadedType extends DialectType {
    @Override
    public void verifySelf() {
      verify(this);
    }

    @Override
    public void printSyntax(Printer out) {
      LoadedParameters.this.print(out, this);
    }
  }

  private final class LoadedAttribute extends DialectAttribute {
    @Override
    public void verifySelf() {
      verify(this);
    }

    @Override
    public void printSyntax(Printer out) {
      LoadedParameters.this.print(out, this);
    }
  }
}
