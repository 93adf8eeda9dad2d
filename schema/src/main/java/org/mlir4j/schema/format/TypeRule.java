package org.mlir4j.schema.format;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A way to know one field's type.
 *
 * @param source the field it follows from, or null when the target's constraint allows one type
 * @param equality whether the two types are equal, so that the rule also works backwards
 */
public record TypeRule(Field target, @Nullable Field source, boolean equality) {
  /** The rules that make all operands, and optionally all results, share one type. */
  public static List<TypeRule> sameTypes(List<Field> fields, boolean withResults) {
    List<Field> members = new ArrayList<>();
    Field hub = null;
    for (Field field : fields) {
      if (field.role() == Field.Role.OPERAND || (withResults && field.holdsValues())) {
        members.add(field);
        if (hub == null || (hub.arity() != Field.Arity.ONE && field.arity() == Field.Arity.ONE)) {
          hub = field;
        }
      }
    }
    List<TypeRule> rules = new ArrayList<>();
    for (Field member : members) {
      if (member != hub) {
        rules.add(new TypeRule(member, hub, true));
      }
    }
    return rules;
  }
}
