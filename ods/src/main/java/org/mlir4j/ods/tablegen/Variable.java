package org.mlir4j.ods.tablegen;

/** A template argument or a local variable. */
final class Variable {
  /** The name of the record that a class is applied to, or of the defm that a multiclass is. */
  static final Variable NAME = new Variable("NAME", true);

  final String name;

  /** Whether its value is made from {@link #NAME}. */
  final boolean showsName;

  Variable(String name, boolean showsName) {
    this.name = name;
    this.showsName = showsName;
  }
}
