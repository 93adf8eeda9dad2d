package org.mlir4j.ir.text;

import java.util.List;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Layout;
import org.mlir4j.schema.format.Field;

/**
 * What a variable of a format stands for.
 *
 * @param field its index among its role's fields, or {@link #ALL}
 * @param slot where a {@link FormatFrame} keeps what was read for it
 */
record Binding(Field.Role role, int field, Field.Arity arity, int slot) {
  static final int ALL = -1;

  List<Value> values(Operation op) {
    if (role == Field.Role.OPERAND) {
      return field == ALL ? op.allOperands() : op.operandListField(field);
    }
    return field == ALL ? op.allResults() : op.resultListField(field);
  }

  boolean hasValues(Operation op) {
    boolean operands = role == Field.Role.OPERAND;
    int total = operands ? op.operandCount() : op.resultCount();
    Layout layout = operands ? op.definition().operandLayout() : op.definition().resultLayout();
    return (field == ALL ? total : layout.length(op, total, field)) > 0;
  }

  /** The value of a field that holds exactly one. */
  Value value(Operation op) {
    return role == Field.Role.OPERAND
        ? op.operandAt(op.definition().operandLayout().start(op, op.operandCount(), field))
        : op.resultAt(op.definition().resultLayout().start(op, op.resultCount(), field));
  }

  List<Region> regions(Operation op) {
    return field == ALL ? op.allRegions() : op.regionListField(field);
  }

  List<Block> successors(Operation op) {
    return field == ALL ? op.allSuccessors() : op.successorListField(field);
  }
}
