package org.mlir4j.pdl.engine;

import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.pdl.EntityKind;

/**
 * What a pattern passes to Java. Asking for an argument as what it is not is an error at the call.
 */
public final class Arguments {
  private final Operation call;
  private final Object[] entities;

  Arguments(Operation call, Object[] entities) {
    this.call = call;
    this.entities = entities;
  }

  /** How many there are. */
  public int size() {
    return entities.length;
  }

  /** An op. */
  public Operation op(int index) {
    return (Operation) get(index, EntityKind.OPERATION);
  }

  /** A value. */
  public Value value(int index) {
    return (Value) get(index, EntityKind.VALUE);
  }

  /** A type. */
  public Type type(int index) {
    return (Type) get(index, EntityKind.TYPE);
  }

  /** An attribute. */
  public Attribute attribute(int index) {
    return (Attribute) get(index, EntityKind.ATTRIBUTE);
  }

  /** A range of values, or one value as a range. */
  public List<Value> values(int index) {
    return range(index, EntityKind.VALUE, Value.class);
  }

  /** A range of types, or one type as a range. */
  public List<Type> types(int index) {
    return range(index, EntityKind.TYPE, Type.class);
  }

  private <T> List<T> range(int index, EntityKind element, Class<T> kind) {
    return index < size() && kind.isInstance(entities[index])
        ? List.of(kind.cast(entities[index]))
        : ((List<?>) get(index, element.range())).stream().map(kind::cast).toList();
  }

  private Object get(int index, EntityKind kind) {
    if (index >= size() || EntityKind.of(call.operandAt(index)) != kind) {
      throw MlirException.at(
          call.location(),
          "%s expects a %s as argument %s, but is given %s",
          call.attribute("name"),
          kind,
          index,
          call.operandTypes());
    }
    return entities[index];
  }
}
