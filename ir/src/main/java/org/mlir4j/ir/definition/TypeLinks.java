package org.mlir4j.ir.definition;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.TypeAttr;
import org.mlir4j.ir.attribute.TypedAttr;
import org.mlir4j.ir.trait.SameOperandsAndResultType;
import org.mlir4j.ir.trait.SameTypeOperands;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;
import org.mlir4j.schema.format.TypePlan;
import org.mlir4j.schema.format.TypeRule;

/** Applies an op's {@link TypeRule}s: to find types that were left out, and to verify them. */
public final class TypeLinks {
  private final OpDefinition definition;
  private final List<TypeRule> rules;
  private final TypeRule[] stated;
  private @Nullable Factory factory;

  /** The steps from operands to results, or null if they do not reach them all. */
  private record Factory(@Nullable List<TypeRule> steps) {}

  TypeLinks(OpDefinition definition, OpDeclaration declaration) {
    this.definition = definition;
    stated = declaration.typeRules.toArray(new TypeRule[0]);
    List<TypeRule> all = new ArrayList<>();
    for (Field field : declaration.fields) {
      if (field.holdsValues()
          && valueField(definition, field).constraint() instanceof TypeConstraint.Exact) {
        all.add(new TypeRule(field, null, false));
      }
    }
    all.addAll(declaration.typeRules);
    if (declaration.traits.contains(SameTypeOperands.class)) {
      all.addAll(
          TypeRule.sameTypes(
              declaration.fields, declaration.traits.contains(SameOperandsAndResultType.class)));
    }
    rules = all;
  }

  /** The plan that finds the other types from those of the given fields. */
  public TypePlan planFrom(Collection<Field> given) {
    return new TypePlan(given, rules);
  }

  /** The type that a step gives its target, from the type of its source if it has one. */
  public Type apply(TypeRule step, @Nullable Type source) {
    if (source != null && step.equality()) {
      return source;
    }
    ValueField target = valueField(definition, step.target());
    return source == null
        ? ((TypeConstraint.Exact) target.constraint()).type(definition.context())
        : requireNonNull(target.function()).apply(source);
  }

  /** The type of a property that is the source of a rule. */
  public static Type typeOfProperty(Field property, @Nullable Attribute value) {
    if (value instanceof TypedAttr typed) {
      return typed.type();
    }
    if (value instanceof TypeAttr held) {
      return held.value();
    }
    throw MlirException.of("'%s' must be an attribute with a type, not %s", property.name(), value);
  }

  private static ValueField valueField(OpDefinition definition, Field field) {
    return (field.role() == Role.OPERAND ? definition.operands() : definition.results())
        .get(field.index());
  }

  /** Whether the rules give every result's type from the operands and properties. */
  public boolean givesResults() {
    return stepsToResults() != null;
  }

  private @Nullable List<TypeRule> stepsToResults() {
    Factory known = factory;
    if (known == null) {
      TypePlan plan = TypePlan.fromOperands(definition.fields(), rules);
      known = new Factory(plan.knowsResults(definition.fields()) ? plan.steps() : null);
      factory = known;
    }
    return known.steps;
  }

  @Nullable List<Type> resultTypes(Operation op) {
    List<TypeRule> steps = stepsToResults();
    if (steps == null) {
      return null;
    }
    if (definition.results().size() == 1) {
      return inferred(op, steps, definition.results().getFirst().field());
    }
    List<Type> types = new ArrayList<>();
    for (ValueField result : definition.results()) {
      types.addAll(inferred(op, steps, result.field()));
    }
    return types;
  }

  private List<Type> inferred(Operation op, List<TypeRule> steps, Field field) {
    for (int i = 0; field.role() == Role.RESULT; i++) {
      TypeRule step = steps.get(i);
      Field source = step.source();
      if (step.target() == field) {
        if (source == null) {
          return List.of(apply(step, null));
        }
        List<Type> given = inferred(op, steps, source);
        if (field.arity() != Arity.ONE) {
          return given.stream().map(type -> apply(step, type)).toList();
        }
        if (given.isEmpty()) {
          throw op.error(
              "the type of '%s' follows from '%s', which is empty", field.name(), source.name());
        }
        return List.of(apply(step, given.getFirst()));
      }
    }
    return field.arity() == Arity.ONE ? List.of(typeOf(op, field)) : typesOf(op, field);
  }

  private Type typeOf(Operation op, Field field) {
    if (field.role() == Role.OPERAND) {
      return op.operandAt(definition.operandLayout().start(op, op.operandCount(), field.index()))
          .type();
    }
    return field.role() == Role.RESULT
        ? op.resultAt(definition.resultLayout().start(op, op.resultCount(), field.index())).type()
        : typeOfProperty(field, op.propertyAt(field.index()));
  }

  private static List<Type> typesOf(Operation op, Field field) {
    if (field.role() == Role.PROPERTY) {
      Attribute value = op.propertyAt(field.index());
      return value == null ? List.of() : List.of(typeOfProperty(field, value));
    }
    return Value.typesOf(
        field.role() == Role.OPERAND
            ? op.operandListField(field.index())
            : op.resultListField(field.index()));
  }

  /** Checks the stated rules. Constraints and traits check the others. */
  void verify(Operation op) {
    for (TypeRule rule : stated) {
      Field source = requireNonNull(rule.source());
      if (source.arity() == Arity.ONE && rule.target().arity() == Arity.ONE) {
        verify(rule, typeOf(op, source), typeOf(op, rule.target()));
        continue;
      }
      List<Type> given = typesOf(op, source);
      List<Type> actual = typesOf(op, rule.target());
      boolean pairwise = source.arity() == Arity.MANY && rule.target().arity() == Arity.MANY;
      if (pairwise && given.size() != actual.size()) {
        throw MlirException.of(
            "'%s' and '%s' must be equally many", source.name(), rule.target().name());
      }
      for (int i = 0; i < actual.size() && !given.isEmpty(); i++) {
        verify(rule, given.get(pairwise ? i : 0), actual.get(i));
      }
    }
  }

  private void verify(TypeRule rule, Type source, Type actual) {
    Type expected = apply(rule, source);
    if (expected != actual) {
      throw MlirException.of(
          "'%s' must have type %s to go with '%s', not %s",
          rule.target().name(), expected, requireNonNull(rule.source()).name(), actual);
    }
  }
}
