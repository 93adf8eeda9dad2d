package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** A modifier of a data clause. */
@Enumeration(
    attribute = "acc.data_clause_modifier",
    width = 32,
    flags = true,
    separator = ",",
    brackets = false)
public enum DataModifier {
  @Case(value = 12)
  ALWAYS,
  @Case(value = 1)
  ZERO,
  @Case(value = 2)
  READONLY,
  @Case(value = 4)
  ALWAYSIN,
  @Case(value = 8)
  ALWAYSOUT,
  @Case(value = 16)
  CAPTURE
}
