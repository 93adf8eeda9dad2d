package org.mlir4j.ir.text;

import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpShape;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.definition.TypeLinks;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.FormatCoverage;
import org.mlir4j.schema.format.FormatElement;
import org.mlir4j.schema.format.FormatException;
import org.mlir4j.schema.format.FormatParser;
import org.mlir4j.schema.format.TypePlan;
import org.mlir4j.schema.format.TypeRule;

/** The one interpreter of ops' assembly formats. */
public final class OpFormat {
  private final OpDefinition definition;
  private final Slots slots;
  private final Step[] steps;
  private final TypeRule[] typeSteps;
  private final boolean infersResults;

  /** Whether the text follows from an op's {@link OpShape} and the names of its values. */
  private final boolean printsShape;

  /** Compiles a format, or throws a {@link FormatException}. */
  public OpFormat(OpDefinition definition, String format, Map<String, Object> directives) {
    this.definition = definition;
    slots = new Slots(definition);
    List<FormatElement> elements = FormatParser.parse(format, definition.fields());
    FormatCoverage coverage = new FormatCoverage(elements, definition.fields());
    TypePlan plan = definition.typeLinks().planFrom(coverage.typed());
    coverage.checkOp(plan, definition.hasInference());
    steps = new StepCompiler(definition, slots, coverage, directives).compile(elements, null);
    typeSteps = plan.steps().toArray(new TypeRule[0]);
    printsShape =
        definition.regionLayout().fieldCount() + definition.successorLayout().fieldCount() == 0
            && !hasHookOrNewline(elements);
    infersResults = !plan.knowsResults(definition.fields());
  }

  private static boolean hasHookOrNewline(List<FormatElement> elements) {
    for (FormatElement element : elements) {
      if (element instanceof FormatElement.Custom
          || (element instanceof FormatElement.Space space && space.text().equals("\n"))
          || hasHookOrNewline(element.children())) {
        return true;
      }
    }
    return false;
  }

  /** Writes what follows an op's name. */
  public void print(OpPrinter out, Operation op) {
    if (printsShape) {
      out.lines.write(op, steps);
    } else {
      Step.printAll(steps, out, op);
    }
  }

  /** Reads what follows an op's name. */
  public void parse(OpParser in, OpState state) {
    FormatFrame frame = in.regions.ops().frame();
    frame.clear(slots.count);
    Step.parseAll(steps, 0, in, frame);
    @Nullable Object[] held = frame.slots;
    if (held[0] != null || held[slots.operandTypes] != null || held[slots.resultTypes] != null) {
      divideLumps(frame);
    }
    for (TypeRule step : typeSteps) {
      held[slots.typesOf(step.target())] = derive(step, frame);
    }
    addOperands(in, frame);
    addResults(frame);
    if (slots.successors > slots.regions + 1) {
      addRegions(frame);
    }
    for (int slot = slots.successors;
        slot < slots.count && slots.count > slots.successors + 1;
        slot++) {
      state.addSuccessors(frame.list(slot));
    }
  }

  /**
   * Shares out what {@code operands}, {@code type(operands)} and {@code type(results)} read among
   * the fields.
   */
  private void divideLumps(FormatFrame frame) {
    divide(frame, 0, definition.operandLayout(), "operand");
    divide(frame, slots.resultTypes, definition.resultLayout(), "result");
    if (frame.slots[slots.operandTypes] != null) {
      List<Type> types = frame.list(slots.operandTypes);
      int at = 0;
      for (int slot = 1; slot < slots.operandTypes; slot++) {
        int end =
            slot + 1 == slots.operandTypes
                ? types.size()
                : Math.min(types.size(), at + frame.list(slot).size());
        frame.slots[slots.operandTypes + slot] = types.subList(at, end);
        at = end;
      }
      if (at < types.size()) {
        throw MlirException.of("there are %s type(s), but no operands", types.size());
      }
    }
  }

  private static void divide(FormatFrame frame, int run, Layout layout, String noun) {
    if (frame.slots[run] != null) {
      List<Object> all = frame.list(run);
      int[] lengths = layout.lengths(frame.state, all.size(), noun);
      for (int i = 0, at = 0; i < lengths.length; at += lengths[i++]) {
        frame.slots[run + 1 + i] = all.subList(at, at + lengths[i]);
      }
    }
  }

  /** One type for all of the target's values, or a list with a type for each. */
  private @Nullable Object derive(TypeRule step, FormatFrame frame) {
    TypeLinks links = definition.typeLinks();
    Field source = step.source();
    if (source == null) {
      return links.apply(step, null);
    }
    if (source.role() == Field.Role.PROPERTY) {
      return links.apply(
          step, TypeLinks.typeOfProperty(source, frame.state.propertyAt(source.index())));
    }
    if (frame.slots[slots.typesOf(source)] instanceof Type type) {
      return links.apply(step, type);
    }
    List<Type> given = frame.list(slots.typesOf(source));
    if (source.arity() == step.target().arity() && source.arity() != Field.Arity.ONE) {
      return given.stream().map(type -> links.apply(step, type)).toList();
    }
    return given.isEmpty() ? null : links.apply(step, given.getFirst());
  }

  private void addOperands(OpParser in, FormatFrame frame) {
    for (int slot = 1; slot < slots.operandTypes; slot++) {
      Object names = frame.slots[slot];
      Object types = frame.slots[slots.operandTypes + slot];
      if (names instanceof ValueName name && types instanceof Type type) {
        frame.state.addOperand(in.resolve(name, type));
      } else {
        List<ValueName> list = frame.list(slot);
        ValueField field = definition.operands().get(slot - 1);
        if (field.groupSizesProperty() >= 0 && names == null) {
          frame.state.setPropertyAt(
              field.groupSizesProperty(), DenseArrayAttr.get(in.context.i32()));
        }
        frame.state.addOperands(
            types instanceof Type type
                ? in.resolve(list, type)
                : in.resolve(list, frame.<Type>list(slots.operandTypes + slot)));
      }
    }
  }

  private void addResults(FormatFrame frame) {
    if (infersResults) {
      frame.state.inferResults();
      return;
    }
    for (int slot = slots.resultTypes + 1; slot < slots.regions; slot++) {
      if (frame.slots[slot] instanceof Type type) {
        frame.state.addResult(type);
      } else {
        frame.state.addResults(frame.<Type>list(slot));
      }
    }
  }

  private void addRegions(FormatFrame frame) {
    for (int slot = slots.regions; slot < slots.successors; slot++) {
      if (frame.slots[slot] instanceof Region region) {
        frame.state.addRegion(region);
      } else if (frame.slots[slot] != null) {
        frame.<Region>list(slot).forEach(frame.state::addRegion);
      } else if (frame.slots[slots.regions] == null
          && slot > slots.regions
          && definition.regionLayout().holdsOne(slot - slots.regions - 1)) {
        frame.state.addRegion();
      }
    }
  }
}
