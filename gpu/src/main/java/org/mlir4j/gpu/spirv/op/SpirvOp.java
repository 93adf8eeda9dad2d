package org.mlir4j.gpu.spirv.op;

import java.util.List;
import java.util.Set;
import org.mlir4j.gpu.spirv.attribute.Availability;
import org.mlir4j.gpu.spirv.attribute.Needs;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.PropertyField;
import org.mlir4j.ir.type.VectorType;

/** An op of the spirv dialect. Its class states its {@link Opcode} and what it {@link Needs}. */
public abstract class SpirvOp extends Operation {
  /** What the op and the enums among its properties ask of a target. Its types ask more. */
  public Availability availability() {
    Availability all = Availability.of(getClass());
    List<PropertyField> properties = definition().properties();
    for (int i = 0; i < properties.size(); i++) {
      Object value =
          propertyAt(i) instanceof DialectAttribute stored
              ? properties.get(i).<Object>decode(stored)
              : null;
      if (value instanceof Enum<?> constant) {
        all = all.and(Availability.of(constant));
      } else if (value instanceof Set<?> flags) {
        for (Object flag : flags) {
          all = all.and(Availability.of((Enum<?>) flag));
        }
      }
    }
    return all;
  }

  /** Throws unless a type is the one that it must be. */
  final void requireType(String what, Type actual, Type expected) {
    if (actual != expected) {
      throw error("%s must have type %s, not %s", what, expected, actual);
    }
  }

  /** How many lanes a type has; a scalar has one. */
  static long lanes(Type type) {
    return type instanceof VectorType vector ? vector.elementCount() : 1;
  }
}
