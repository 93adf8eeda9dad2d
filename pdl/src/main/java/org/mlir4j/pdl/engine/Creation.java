package org.mlir4j.pdl.engine;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.OpState;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.NamedAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.pdl.interp.Changes;

/** The step that makes an op. */
final class Creation implements Step {
  private final Changes.CreateOperationOp step;
  private final OpDefinition definition;
  private final int[][] operands;
  private final int[][] types;
  private final int[] attributes;
  private final List<StringAttr> names;
  private final boolean infers;
  private final int result;
  private final Step next;

  Creation(Program program, Changes.CreateOperationOp step, Step next) {
    this.step = step;
    this.next = next;
    definition = step.context().catalog().op(step.name());
    operands = fields(program.slots(step.inputOperands()), definition.operandLayout());
    types = fields(program.slots(step.inputResultTypes()), definition.resultLayout());
    attributes = program.slots(step.inputAttributes());
    names =
        step.inputAttributeNames().stream()
            .map(name -> StringAttr.get(step.context(), name))
            .toList();
    infers = step.inferredResultTypes();
    result = program.slot(step.resultOp());
    try {
      definition.requireAllowed();
    } catch (MlirException e) {
      throw e.orAt(step.location());
    }
    if (Set.copyOf(names).size() < names.size() || step.inputAttributeNames().contains("")) {
      throw Edit.fault(step, "each attribute needs a name of its own");
    }
  }

  /** With a handle for each field, the sizes of the fields follow. */
  private static int[][] fields(int[] slots, Layout layout) {
    return slots.length == layout.fieldCount()
        ? Arrays.stream(slots).mapToObj(slot -> new int[] {slot}).toArray(int[][]::new)
        : new int[][] {slots};
  }

  @Override
  public Step run(Frame frame) {
    Edit edit = requireNonNull(frame.edit);
    frame.slots[result] =
        infers ? createInferred(frame, edit) : edit.create(step, gather(frame, edit));
    return next;
  }

  private OpState gather(Frame frame, Edit edit) {
    OpState state = new OpState(definition, edit.located().location());
    for (int[] field : operands) {
      state.addOperands(edit.requireAlive(step, Lookups.flatten(frame.slots, field, Value.class)));
    }
    for (int[] field : types) {
      state.addResults(edit.requireAlive(step, Lookups.flatten(frame.slots, field, Type.class)));
    }
    for (int i = 0; i < attributes.length; i++) {
      // An optional attribute that was looked up and is absent stays absent.
      if (frame.slots[attributes[i]] instanceof Attribute value) {
        state.setAttribute(new NamedAttribute(names.get(i), value));
      }
    }
    if (definition.regionLayout().isFixed()) {
      state.addRegions(definition.regionLayout().fieldCount());
    }
    return state;
  }

  /**
   * Inference relies on the operands and properties being as the definition states, so a draft is
   * checked first.
   */
  private Operation createInferred(Frame frame, Edit edit) {
    Operation draft = gather(frame, edit).create();
    try {
      definition.verifyInputs(draft);
      return edit.create(step, gather(frame, edit).inferResults());
    } catch (MlirException e) {
      throw Edit.fault(
          step,
          "the result types of '%s' cannot be inferred: %s",
          definition.name(),
          e.diagnostic().message());
    } finally {
      draft.erase();
    }
  }
}
