package org.mlir4j.ir.attribute;

import org.mlir4j.ir.Attribute;

/** An entry of a dictionary. Entries sort by name. */
public record NamedAttribute(StringAttr name, Attribute value)
    implements Comparable<NamedAttribute> {
  /** The entry with this name. */
  public static NamedAttribute of(String name, Attribute value) {
    return new NamedAttribute(StringAttr.get(value.context(), name), value);
  }

  @Override
  public int compareTo(NamedAttribute other) {
    return name.compareTo(other.name);
  }
}
