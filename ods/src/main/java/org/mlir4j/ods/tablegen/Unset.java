package org.mlir4j.ods.tablegen;

/** The value {@code ?}. */
public enum Unset {
  VALUE;

  @Override
  public String toString() {
    return "?";
  }
}
