package org.mlir4j.fortran.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;

/** A condition under which a temporary may stand for an array. */
public abstract class SafeCopyAttr extends DialectAttribute {
  /** The array is not on an OpenACC device. */
  @AttributeDef("fir.acc_safe_temp_array_copy")
  public abstract static class OpenAcc extends SafeCopyAttr {}

  /** No other OpenMP thread is running. */
  @AttributeDef("fir.omp_safe_temp_array_copy")
  public abstract static class OpenMp extends SafeCopyAttr {}
}
