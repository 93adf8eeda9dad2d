package org.mlir4j.ir.text;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.FormatCoverage;
import org.mlir4j.schema.format.FormatElement;

/** Turns the elements of an op's format into steps. */
final class StepCompiler {
  private final OpDefinition definition;
  private final Slots slots;
  private final FormatCoverage coverage;
  private final Map<String, Object> directives;
  private final Spacing spacing = new Spacing(true);

  StepCompiler(
      OpDefinition definition,
      Slots slots,
      FormatCoverage coverage,
      Map<String, Object> directives) {
    this.definition = definition;
    this.slots = slots;
    this.coverage = coverage;
    this.directives = directives;
  }

  /** {@code flag} is an element that the others imply, if it is a unit attribute. */
  Step[] compile(List<FormatElement> elements, @Nullable FormatElement flag) {
    Step[] steps = new Step[elements.size()];
    for (int i = 0; i < steps.length; i++) {
      FormatElement element = elements.get(i);
      PropertyField property = element == flag && i > 0 ? propertyOf(element) : null;
      steps[i] =
          property != null && property.kind() instanceof As.Flag
              ? new FieldSteps.Property(
                  slots.bind(element), false, property, FieldSteps.Property.Style.IMPLIED)
              : compile(element);
    }
    return steps;
  }

  private @Nullable PropertyField propertyOf(FormatElement element) {
    return element instanceof FormatElement.Variable variable
            && variable.field().role() == Field.Role.PROPERTY
        ? definition.propertyAt(variable.field().index())
        : null;
  }

  private Step compile(FormatElement element) {
    if (element instanceof FormatElement.Literal literal) {
      return new Step.Literal(literal.text(), spacing.literal(literal.text()));
    }
    if (element instanceof FormatElement.Space space) {
      spacing.explicit(space.text());
      return new Step.Space(space.text());
    }
    if (element instanceof FormatElement.Group group) {
      return group(group);
    }
    if (element instanceof FormatElement.Clauses clauses) {
      return new Step.Clauses(
          clauses.children().stream()
              .map(FormatElement::children)
              .map(clause -> compile(clause, clause.size() == 2 ? clause.getLast() : null))
              .toArray(Step[][]::new));
    }
    if (element instanceof FormatElement.AttributeDictionary dictionary) {
      spacing.dictionary();
      List<String> spelled = spelledProperties(coverage.hasPropertyDictionary());
      return new Step.Attributes(
          dictionary.withKeyword(), spelled, spelled.size() == definition.properties().size());
    }
    if (element instanceof FormatElement.PropertyDictionary) {
      spacing.dictionary();
      return new Step.Properties(spelledProperties(false));
    }
    boolean spaced = spacing.beforeVariable();
    if (element instanceof FormatElement.FunctionalType type) {
      return new FieldSteps.Signature(
          slots.bind(type.inputs()), slots.bind(type.results()), spaced);
    }
    return element instanceof FormatElement.Custom custom
        ? custom(custom, spaced)
        : field(element, spaced);
  }

  private Step group(FormatElement.Group group) {
    Step[] present = compile(group.present(), group.anchor());
    int first = 0;
    int anchor = 0;
    while (present[first] instanceof Step.Space) {
      first++;
    }
    while (group.present().get(anchor) != group.anchor()) {
      anchor++;
    }
    return new Step.Group(present, first, present[anchor], compile(group.absent(), null));
  }

  private Step custom(FormatElement.Custom custom, boolean spaced) {
    Binding[] bindings = new Binding[custom.children().size()];
    List<Step> spelled = new ArrayList<>();
    for (int i = 0; i < bindings.length; i++) {
      FormatElement argument = custom.children().get(i);
      bindings[i] = slots.bind(argument);
      if (argument instanceof FormatElement.Variable || argument instanceof FormatElement.Types) {
        spelled.add(field(argument, false));
      }
    }
    return new Step.Custom(
        (Directive) requireNonNull(directives.get(custom.name()), custom.name()),
        bindings,
        spelled.toArray(new Step[0]),
        spaced);
  }

  private Step field(FormatElement element, boolean spaced) {
    Binding binding = slots.bind(element);
    if (element instanceof FormatElement.Types types) {
      List<ValueField> fields =
          binding.role() == Field.Role.OPERAND ? definition.operands() : definition.results();
      return new FieldSteps.Types(
          binding,
          spaced,
          types.qualified() || binding.field() == Binding.ALL
              ? null
              : fields.get(binding.field()).constraint().definitionName());
    }
    boolean qualified = element instanceof FormatElement.Variable variable && variable.qualified();
    return switch (binding.role()) {
      case OPERAND, RESULT -> new FieldSteps.Operands(binding, spaced);
      case PROPERTY ->
          new FieldSteps.Property(
              binding,
              spaced,
              definition.propertyAt(binding.field()),
              qualified ? FieldSteps.Property.Style.QUALIFIED : FieldSteps.Property.Style.PLAIN);
      case REGION -> new FieldSteps.Regions(binding, spaced);
      case SUCCESSOR -> new FieldSteps.Successors(binding, spaced);
    };
  }

  /** Those that the format shows, by name or through the operands and types that they count. */
  private List<String> spelledProperties(boolean all) {
    BitSet counted = new BitSet();
    for (ValueField operand : definition.operands()) {
      counted.set(operand.groupSizesProperty() + 1);
    }
    counted.set(
        coverage.lumps(Field.Role.OPERAND) ? 0 : definition.operandLayout().sizesProperty() + 1);
    counted.set(
        coverage.lumps(Field.Role.RESULT) ? 0 : definition.resultLayout().sizesProperty() + 1);
    List<String> names = new ArrayList<>();
    for (PropertyField property : definition.properties()) {
      if (all || coverage.spells(property.field()) || counted.get(property.field().index() + 1)) {
        names.add(property.name());
      }
    }
    return names;
  }
}
