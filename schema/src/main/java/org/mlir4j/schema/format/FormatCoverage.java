package org.mlir4j.schema.format;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.mlir4j.schema.format.Field.Role;

/** Which fields a format spells out, and whether that is enough to rebuild what was printed. */
public final class FormatCoverage {
  private final List<Field> fields;
  private final Set<Field> values = new HashSet<>();
  private final Set<Field> types = new HashSet<>();
  private final Set<Role> lumped = new HashSet<>();
  private int attributeDictionaries;
  private boolean propertyDictionary;

  /**
   * Reads a format.
   *
   * @throws FormatException if it spells something twice
   */
  public FormatCoverage(List<FormatElement> format, List<Field> fields) {
    this.fields = fields;
    visit(format);
  }

  private void visit(List<FormatElement> elements) {
    for (FormatElement element : elements) {
      if (element instanceof FormatElement.Types typed) {
        bind(typed.of(), types, "the type of ");
      } else if (element instanceof FormatElement.AttributeDictionary) {
        attributeDictionaries++;
      } else if (element instanceof FormatElement.PropertyDictionary) {
        propertyDictionary = true;
      } else {
        bind(element, values, "");
        visit(element.children());
      }
    }
  }

  private void bind(FormatElement element, Set<Field> bound, String what) {
    if (element instanceof FormatElement.All all
        && (all.role() == Role.RESULT || bound == values)) {
      lumped.add(all.role());
    }
    for (Field field : fields) {
      boolean named =
          (element instanceof FormatElement.Variable variable && variable.field().equals(field))
              || (element instanceof FormatElement.All all && all.role() == field.role());
      if (named && !bound.add(field)) {
        throw new FormatException("the format has " + what + "'" + field.name() + "' twice");
      }
    }
  }

  /** Whether the format spells out this field. */
  public boolean spells(Field field) {
    return values.contains(field);
  }

  /**
   * Whether the format spells all fields of a role as one list, which does not show their sizes.
   */
  public boolean lumps(Role role) {
    return lumped.contains(role);
  }

  /** The fields whose types the format spells out. */
  public Set<Field> typed() {
    return types;
  }

  /** Whether the format has {@code prop-dict}. */
  public boolean hasPropertyDictionary() {
    return propertyDictionary;
  }

  /** Throws unless the format is complete for a type or an attribute. */
  public void checkParameters() {
    for (Field field : fields) {
      requireSpelled(field);
    }
  }

  /** Throws unless the format is complete for an op whose other types the plan finds. */
  public void checkOp(TypePlan plan, boolean infersResults) {
    if (attributeDictionaries != 1) {
      throw new FormatException("the format needs exactly one attr-dict");
    }
    for (Field field : fields) {
      if (field.role() == Role.RESULT && spells(field)) {
        throw new FormatException("result '" + field.name() + "' can stand only inside type(...)");
      }
      if (field.role() != Role.RESULT && field.role() != Role.PROPERTY) {
        requireSpelled(field);
      }
      if (field.holdsValues()
          && !plan.knows(field)
          && !(infersResults && field.role() == Role.RESULT)) {
        throw new FormatException(
            "the type of '" + field.name() + "' is neither in the format nor implied by another");
      }
    }
  }

  private void requireSpelled(Field field) {
    if (!spells(field)) {
      throw new FormatException("the format leaves out '" + field.name() + "'");
    }
  }
}
