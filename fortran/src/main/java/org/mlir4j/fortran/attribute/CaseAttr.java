package org.mlir4j.fortran.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;

/** How a case of {@code fir.select_case} compares the selector with its operands. */
public abstract class CaseAttr extends DialectAttribute {
  /** The selector equals a value. */
  @AttributeDef("fir.point")
  public abstract static class Point extends CaseAttr {}

  /** The selector is at least a value. */
  @AttributeDef("fir.lower")
  public abstract static class Lower extends CaseAttr {}

  /** The selector is at most a value. */
  @AttributeDef("fir.upper")
  public abstract static class Upper extends CaseAttr {}

  /** The selector is between two values, or one of them. */
  @AttributeDef("fir.interval")
  public abstract static class Interval extends CaseAttr {}
}
