package org.mlir4j.ir;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.SourceFile;

/**
 * All of an op without regions or successors, but for its place and the values that it uses. Large
 * programs have few shapes, so what follows from one is worked out once.
 */
public final class OpShape {
  private final Operation blank;
  private final OpDefinition definition;
  private final @Nullable Attribute[] properties;
  private final @Nullable DictionaryAttr discardable;
  private final Type[] operandTypes;
  private final Type[] resultTypes;

  /** The shape of an op that {@link #has has one}. */
  public OpShape(Operation op) {
    blank = op.blank();
    definition = op.definition;
    properties = op.properties;
    discardable = op.extras.discardable;
    operandTypes = new Type[op.operandCount()];
    for (int i = 0; i < operandTypes.length; i++) {
      operandTypes[i] = op.operandAt(i).type;
    }
    resultTypes = new Type[op.resultCount()];
    for (int i = 0; i < resultTypes.length; i++) {
      resultTypes[i] = op.resultAt(i).type;
    }
  }

  /** Whether an op has a shape. */
  public static boolean has(Operation op) {
    return op.regionCount() + op.successorCount() == 0 && op.definition.isRegistered();
  }

  /** A hash of an op's shape. */
  public static int hash(Operation op) {
    int hash = op.definition.id();
    for (Attribute property : op.properties) {
      hash = 31 * hash + (property == null ? 0 : property.hash);
    }
    for (Use use : op.uses()) {
      hash = 31 * hash + use.value.type.hash;
    }
    for (int i = op.resultCount() - 1; i >= 0; i--) {
      hash = 31 * hash + op.resultAt(i).type.hash;
    }
    return op.extras.discardable == null ? hash : hash + op.extras.discardable.hashCode();
  }

  /** Whether an op that has a shape has this one. */
  public boolean describes(Operation op) {
    Use[] uses = op.uses();
    boolean same =
        op.definition == definition
            && op.extras.discardable == discardable
            && uses.length == operandTypes.length
            && op.resultCount() == resultTypes.length;
    for (int i = 0; same && i < uses.length; i++) {
      same = uses[i].value.type == operandTypes[i];
    }
    for (int i = 0; same && i < resultTypes.length; i++) {
      same = op.resultAt(i).type == resultTypes[i];
    }
    for (int i = 0; same && op.properties != properties && i < properties.length; i++) {
      same = op.properties[i] == properties[i];
    }
    return same;
  }

  /** The type of one operand. */
  public Type operandType(int index) {
    return operandTypes[index];
  }

  /** Makes an op of this shape, in no block, from the first values of an array. */
  public Operation create(Value[] operands, SourceFile source, int offset) {
    Operation op = blank.blank();
    op.definition = definition;
    op.origin = source;
    op.offset = offset;
    op.properties = properties;
    op.initializeOperands(operands, operandTypes.length);
    op.initializeResults(resultTypes, resultTypes.length);
    if (discardable != null) {
      op.setDiscardableAttributes(discardable);
    }
    return op;
  }
}
