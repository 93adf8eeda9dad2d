package org.mlir4j.schema.format;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.schema.format.Field.Arity;
import org.mlir4j.schema.format.Field.Role;

/** The order in which {@link TypeRule}s lead from the types that are known to the others. */
public final class TypePlan {
  private final Set<Field> known;
  private final List<TypeRule> steps = new ArrayList<>();

  /** Plans from the given fields, and from every property. */
  public TypePlan(Collection<Field> given, List<TypeRule> rules) {
    known = new HashSet<>(given);
    int before;
    do {
      before = steps.size();
      for (TypeRule rule : rules) {
        Field source = rule.source();
        take(rule);
        if (rule.equality() && source != null && source.holdsValues()) {
          take(new TypeRule(/* target= */ source, /* source= */ rule.target(), true));
        }
      }
    } while (steps.size() > before);
  }

  /** The plan of a factory, which is given the operands. */
  public static TypePlan fromOperands(List<Field> fields, List<TypeRule> rules) {
    List<Field> operands = new ArrayList<>();
    for (Field field : fields) {
      if (field.role() == Role.OPERAND) {
        operands.add(field);
      }
    }
    return new TypePlan(operands, rules);
  }

  private void take(TypeRule rule) {
    Field target = rule.target();
    Field source = rule.source();
    boolean ready = source == null || source.role() == Role.PROPERTY || known.contains(source);
    // A type tells nothing of how many results there are, unless it comes from a list.
    boolean counted =
        target.role() == Role.OPERAND
            || target.arity() == Arity.ONE
            || (source != null && source.arity() == target.arity());
    if (ready && counted && known.add(target)) {
      steps.add(rule);
    }
  }

  /** Whether the field's type is given or follows. */
  public boolean knows(Field field) {
    return known.contains(field);
  }

  /** Whether every result's type is given or follows. */
  public boolean knowsResults(List<Field> fields) {
    for (Field field : fields) {
      if (field.role() == Role.RESULT && !knows(field)) {
        return false;
      }
    }
    return true;
  }

  /** The rules to apply, in order, each from its source to its target. */
  public List<TypeRule> steps() {
    return steps;
  }
}
