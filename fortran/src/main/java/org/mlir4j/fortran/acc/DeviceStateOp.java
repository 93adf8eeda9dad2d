package org.mlir4j.fortran.acc;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.ArrayOf;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Starts or stops the run-time system for devices. */
@Format(
    "oilist(`device_num` `(` $deviceNum `:` type($deviceNum) `)` | "
        + Clauses.IF
        + ") attr-dict-with-keyword")
public abstract class DeviceStateOp extends AccOp implements SizedOperandSegments {
  @Operand(Is.IntegerOrIndex.class)
  public abstract @Nullable Value deviceNum();

  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Property(value = ArrayOf.Devices.class, name = "device_types")
  public abstract @Nullable ArrayAttr deviceTypes();

  @Override
  protected void verifySelf() {
    verifyOnHost();
  }

  /** Starts it. */
  @Op("acc.init")
  public abstract static class InitOp extends DeviceStateOp {}

  /** Stops it. */
  @Op("acc.shutdown")
  public abstract static class ShutdownOp extends DeviceStateOp {}
}
