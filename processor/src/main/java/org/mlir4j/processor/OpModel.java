package org.mlir4j.processor;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.TypeOf;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.TypePlan;
import org.mlir4j.schema.format.TypeRule;

/** A class annotated with {@link Op}, read and checked. */
final class OpModel {
  private static final ClassName EXACT_TYPE = Names.TYPE_CONSTRAINT.nestedClass("Exact");

  final TypeElement type;
  final Op op;
  final List<FieldModel> fields;
  final SyntaxModel syntax;

  /** Whether the class overrides {@code inferResultTypes}. */
  final boolean hasInference;

  /** Whether a factory can do without the result types. */
  final boolean knowsResultTypes;

  OpModel(Sources sources, TypeElement type) {
    this.type = type;
    op = requireNonNull(type.getAnnotation(Op.class));
    if (!sources.isA(type.asType(), Names.OPERATION)
        || !type.getModifiers().contains(Modifier.ABSTRACT)) {
      throw new DeclarationException(type, "an op is an abstract class that extends Operation");
    }
    if (!op.value().matches("(?U)[^.]+\\.[._-]*[\\p{Alnum}$][\\w$.-]*")) {
      throw new DeclarationException(
          type,
          "an op's name is its dialect's, a dot, and a word of letters, digits, '_', '-' and '.'");
    }
    fields = FieldModel.of(sources, type);
    syntax = SyntaxModel.of(type);
    hasInference =
        Sources.allMethods(type).stream()
            .anyMatch(method -> method.getSimpleName().contentEquals("inferResultTypes"));

    List<Field> plain = fields.stream().map(FieldModel::field).toList();
    List<TypeRule> rules = typeRules(sources, type, fields, plain);
    knowsResultTypes = hasInference || TypePlan.fromOperands(plain, rules).knowsResults(plain);
    syntax.check(
        plain, coverage -> coverage.checkOp(new TypePlan(coverage.typed(), rules), hasInference));
  }

  private static List<TypeRule> typeRules(
      Sources sources, TypeElement type, List<FieldModel> fields, List<Field> plain) {
    List<TypeRule> rules = new ArrayList<>();
    for (FieldModel model : fields) {
      TypeElement constraint = model.field().holdsValues() ? model.constraint() : null;
      if (constraint != null && sources.isA(constraint.asType(), EXACT_TYPE)) {
        rules.add(new TypeRule(model.field(), null, false));
      }
      TypeOf link = model.method().getAnnotation(TypeOf.class);
      if (link != null) {
        Field source = Field.find(plain, link.value());
        if (source == null) {
          throw new DeclarationException(
              model.method(), "there is no field named '" + link.value() + "'");
        }
        rules.add(new TypeRule(model.field(), source, Sources.optionalClass(link::by) == null));
      }
    }
    if (sources.isA(type.asType(), Names.ir(".trait", "SameTypeOperands"))) {
      rules.addAll(
          TypeRule.sameTypes(
              plain, sources.isA(type.asType(), Names.ir(".trait", "SameOperandsAndResultType"))));
    }
    return rules;
  }

  List<FieldModel> fields(Field.Role role) {
    return fields.stream().filter(model -> model.field().role() == role).toList();
  }
}
