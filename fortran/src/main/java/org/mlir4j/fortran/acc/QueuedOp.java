package org.mlir4j.fortran.acc;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.ArrayOf;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Property;

/**
 * A construct that may run in a queue, and may wait for others, differently on each sort of device.
 */
public abstract class QueuedOp extends AccOp implements SizedOperandSegments, MemoryEffects {
  /** The queue, for each device type. */
  public abstract OperandRange asyncOperands();

  /** The queues to wait for. */
  public abstract OperandRange waitOperands();

  /** The results of its data clauses. */
  public abstract OperandRange dataClauseOperands();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr asyncOperandsDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr asyncOnly();

  @Property
  public abstract int @Nullable [] waitOperandsSegments();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr waitOperandsDeviceType();

  @Property(ArrayOf.Booleans.class)
  public abstract @Nullable ArrayAttr hasWaitDevnum();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr waitOnly();

  @Override
  public List<EffectOn> memoryEffects() {
    return DEVICE_EFFECTS;
  }

  @Override
  protected void verifySelf() {
    Devices.verifyEach(this, "async", asyncOperands(), asyncOperandsDeviceType());
    Devices.verifyGroups(
        this, "wait", waitOperands(), waitOperandsSegments(), waitOperandsDeviceType());
    require(
        !Devices.overlap(asyncOnly(), asyncOperandsDeviceType()),
        "'async' cannot stand both with and without a queue");
    require(
        !Devices.overlap(waitOnly(), waitOperandsDeviceType()),
        "'wait' cannot stand both with and without queues");
  }

  final void verifyMappings() {
    verifyOrigins(
        dataClauseOperands(),
        "data clauses",
        op ->
            op instanceof DataEntryOp.AttachOp
                || op instanceof DataEntryOp.CopyinOp
                || op instanceof DataEntryOp.CreateOp
                || op instanceof DataEntryOp.DevicePtrOp
                || op instanceof DataEntryOp.GetDevicePtrOp
                || op instanceof DataEntryOp.NoCreateOp
                || op instanceof DataEntryOp.PresentOp);
  }
}
