package org.mlir4j.ir.definition;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.format.Field;

/**
 * An operand or result field of an op.
 *
 * @param function what gives this field's type from another's, if it is not equality
 * @param label the name the printer gives a result
 * @param groupSizesProperty the property that holds the sizes of operand groups, or -1
 */
public record ValueField(
    Field field,
    TypeConstraint constraint,
    @Nullable TypeFunction function,
    List<Effect> effects,
    @Nullable String label,
    int groupSizesProperty) {
  /** The name in formats and messages. */
  public String name() {
    return field.name();
  }
}
