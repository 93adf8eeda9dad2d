package org.mlir4j.ir.text;

import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.schema.format.Field;
import org.mlir4j.schema.format.FormatElement;

/**
 * Where a {@link FormatFrame} keeps each field of one op. Each run starts with a slot for all its
 * fields together.
 */
final class Slots {
  final int operandTypes;
  final int resultTypes;
  final int regions;
  final int successors;
  final int count;

  Slots(OpDefinition definition) {
    operandTypes = 1 + definition.operandLayout().fieldCount();
    resultTypes = 2 * operandTypes;
    regions = resultTypes + 1 + definition.resultLayout().fieldCount();
    successors = regions + 1 + definition.regionLayout().fieldCount();
    count = successors + 1 + definition.successorLayout().fieldCount();
  }

  int typesOf(Field field) {
    return (field.role() == Field.Role.OPERAND ? operandTypes : resultTypes) + 1 + field.index();
  }

  /** The binding of a variable, of all fields of a role, or of the types of either. */
  Binding bind(FormatElement element) {
    if (element instanceof FormatElement.Reference reference) {
      return bind(reference.to());
    }
    FormatElement subject = element instanceof FormatElement.Types types ? types.of() : element;
    Field field = subject instanceof FormatElement.Variable variable ? variable.field() : null;
    Field.Role role =
        field != null
            ? field.role()
            : subject instanceof FormatElement.All all ? all.role() : Field.Role.PROPERTY;
    int index = field != null ? field.index() : Binding.ALL;
    int run =
        switch (role) {
          case OPERAND, PROPERTY -> subject == element ? 0 : operandTypes;
          case RESULT -> resultTypes;
          case REGION -> regions;
          case SUCCESSOR -> successors;
        };
    return new Binding(
        role, index, field != null ? field.arity() : Field.Arity.MANY, run + 1 + index);
  }
}
