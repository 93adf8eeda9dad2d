package org.mlir4j.fortran;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.ComplexType;

/** The parts of arrays, derived types, tuples and complex numbers. */
public final class Parts {
  private Parts() {}

  /** The number that a coordinate is known to be, a field being its position; or else null. */
  public static @Nullable Long constant(Value coordinate) {
    Value value = coordinate;
    while (value.definingOp() instanceof ConvertOp convert) {
      value = convert.value();
    }
    if (value.definingOp() instanceof FieldIndexOp field) {
      return field.position() < 0 ? null : Long.valueOf(field.position());
    }
    return value.constant() instanceof IntegerAttr known ? known.longValue() : null;
  }

  /** The type of the part that some coordinates lead to, or null if they lead to none. */
  static @Nullable Type typeAt(Type whole, List<Value> path) {
    Type type = whole;
    for (int i = 0; i < path.size(); i++) {
      if (type instanceof SequenceType array) {
        i += Math.max(array.rank(), 1) - 1;
        if (i >= path.size()) {
          return null;
        }
        type = array.elementType();
      } else if (type instanceof ComplexType complex) {
        type = complex.elementType();
      } else {
        List<Type> members = FirTypes.members(type);
        Long position = constant(path.get(i));
        if (members == null || position == null || position < 0 || position >= members.size()) {
          return null;
        }
        type = members.get(position.intValue());
      }
    }
    return type;
  }
}
