package org.mlir4j.fortran.acc;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.ArrayOf;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** A compute construct with gangs of workers. */
@Format(
    value =
        ComputeOp.START
            + "`num_gangs` `(` custom<Groups>($numGangs, type($numGangs), $numGangsDeviceType, $numGangsSegments) `)`"
            + " | `num_workers` `(` custom<Values>($numWorkers, type($numWorkers), $numWorkersDeviceType) `)` | "
            + ComputeOp.PRIVATE
            + "`vector_length` `(` custom<Values>($vectorLength, type($vectorLength), $vectorLengthDeviceType) `)` | "
            + ComputeOp.END,
    custom = {
      Clauses.OptionalValues.class,
      Clauses.Wait.class,
      Clauses.Groups.class,
      Clauses.Values.class
    })
public abstract class GangsOp extends ComputeOp {
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange numGangs();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange numWorkers();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange vectorLength();

  @Operand(Is.I1.class)
  public abstract @Nullable Value ifCond();

  @Operand(Is.I1.class)
  public abstract @Nullable Value selfCond();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange reductionOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange privateOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange firstprivateOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange dataClauseOperands();

  @Property
  public abstract int @Nullable [] numGangsSegments();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr numGangsDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr numWorkersDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr vectorLengthDeviceType();

  @Override
  protected void verifySelf() {
    int[] sizes = numGangsSegments();
    require(
        sizes == null || Arrays.stream(sizes).allMatch(size -> size <= 3),
        "gangs have at most three dimensions");
    Devices.verifyGroups(this, "num_gangs", numGangs(), sizes, numGangsDeviceType());
    Devices.verifyEach(this, "num_workers", numWorkers(), numWorkersDeviceType());
    Devices.verifyEach(this, "vector_length", vectorLength(), vectorLengthDeviceType());
    super.verifySelf();
  }

  /** Each gang runs the region, and they share the iterations of its loops. */
  @Op("acc.parallel")
  public abstract static class ParallelOp extends GangsOp {}

  /** The compiler chooses which loops of the region to share. */
  @Op("acc.kernels")
  public abstract static class KernelsOp extends GangsOp {}
}
