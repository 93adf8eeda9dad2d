package org.mlir4j.ods;

import static java.util.Objects.requireNonNull;

import java.util.Objects;
import java.util.function.Consumer;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.DialectType;
import org.mlir4j.ir.Parametric;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.definition.ParametricDeclaration;
import org.mlir4j.ir.text.Directive;
import org.mlir4j.ir.text.SelfType;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.model.Member;
import org.mlir4j.ods.model.ParametricModel;

/** Makes from the model of a type or an attribute the declaration that annotations would give. */
record ParametricDeclarations(Supplements supplements) {
  ParametricDeclaration of(ParametricModel definition) {
    Member selfType = definition.selfType;
    Consumer<Parametric> verifier = supplements.findVerifier(definition.spelling());
    ParametricDeclaration declaration =
        definition.isType
            ? ParametricDeclaration.type(definition.name, () -> new LoadedType(verifier))
            : ParametricDeclaration.attribute(
                definition.name,
                () ->
                    selfType == null
                        ? new LoadedAttribute(verifier)
                        : new WithType(verifier, selfType.field.index()));
    for (Member member : definition.members) {
      LoadedConstraints.declareProperty(declaration, member);
    }
    for (String name : definition.directives()) {
      declaration.directive(
          name,
          Objects.requireNonNullElseGet(
              supplements.findDirective(
                  name.equals(ParametricModel.OWN_SYNTAX) ? definition.spelling() : name,
                  Directive.OfParameters.class),
              SelfType::new));
    }
    return declaration.format(definition.format);
  }

  private static final class LoadedType extends DialectType {
    private final Consumer<Parametric> verifier;

    LoadedType(Consumer<Parametric> verifier) {
      this.verifier = verifier;
    }

    @Override
    public void verifySelf() {
      verifier.accept(this);
    }
  }

  private static class LoadedAttribute extends DialectAttribute {
    private final Consumer<Parametric> verifier;

    LoadedAttribute(Consumer<Parametric> verifier) {
      this.verifier = verifier;
    }

    @Override
    public void verifySelf() {
      verifier.accept(this);
    }
  }

  /** An attribute of which one parameter is its own type. */
  private static final class WithType extends LoadedAttribute implements TypedAttr {
    private final int index;

    WithType(Consumer<Parametric> verifier, int index) {
      super(verifier);
      this.index = index;
    }

    @Override
    public Type type() {
      return ((TypeAttr) requireNonNull(parameterAt(index))).value();
    }
  }
}
