package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.DeviceTypeAttr;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Chooses the current device or the default queue. */
@Op("acc.set")
@Format(
    "oilist(`default_async` `(` $defaultAsync `:` type($defaultAsync) `)`"
        + " | `device_num` `(` $deviceNum `:` type($deviceNum) `)` | "
        + Clauses.IF
        + ") attr-dict-with-keyword")
public abstract class SetOp extends AccOp implements SizedOperandSegments {
  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value defaultAsync();

  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value deviceNum();

  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Property(name = "device_type")
  public abstract @Nullable DeviceTypeAttr deviceType();

  @Override
  protected void verifySelf() {
    verifyOnHost();
    require(
        defaultAsync() != null || deviceNum() != null || deviceType() != null,
        "it needs a queue, a device number or a device type");
  }
}
