package org.mlir4j.fortran.acc;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.acc.attribute.ArrayOf;
import org.mlir4j.fortran.acc.attribute.CombinationAttr;
import org.mlir4j.fortran.acc.attribute.DeviceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.AutomaticAllocationScope;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.ir.trait.RegionBranch;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * A nest of loops whose iterations may be shared out. Without counters of its own, it only wraps
 * the loops of its region.
 */
@Op("acc.loop")
@Format(
    value =
        "(`combined` `(` custom<Combined>($combined)^ `)`)? oilist("
            + "`gang` `` custom<Gang>($gangOperands, type($gangOperands), $gangOperandsArgType,"
            + " $gangOperandsDeviceType, $gangOperandsSegments, $gang)"
            + " | `worker` `` custom<OptionalValues>($workerNumOperands, type($workerNumOperands),"
            + " $workerNumOperandsDeviceType, $worker)"
            + " | `vector` `` custom<OptionalValues>($vectorOperands, type($vectorOperands), $vectorOperandsDeviceType, $vector) | "
            + ComputeOp.PRIVATE
            + "`firstprivate` `(` $firstprivateOperands `:` type($firstprivateOperands) `)`"
            + " | `tile` `(` custom<Groups>($tileOperands, type($tileOperands), $tileOperandsDeviceType, $tileOperandsSegments) `)`"
            + " | `reduction` `(` $reductionOperands `:` type($reductionOperands) `)`"
            + " | `cache` `(` $cacheOperands `:` type($cacheOperands) `)`)"
            + " custom<Control>($region, $lowerbound, type($lowerbound), $upperbound, type($upperbound), $step, type($step))"
            + " (`(` type($results)^ `)`)? attr-dict-with-keyword",
    custom = {
      LoopSyntax.Combined.class,
      Clauses.Gang.class,
      Clauses.OptionalValues.class,
      Clauses.Groups.class,
      LoopSyntax.Control.class
    })
public abstract class LoopOp extends AccOp
    implements Privatizing,
        SizedOperandSegments,
        AutomaticAllocationScope,
        RecursiveEffects,
        MemoryEffects,
        LoopLike,
        RegionBranch {
  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange lowerbound();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange upperbound();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange step();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange gangOperands();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange workerNumOperands();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange vectorOperands();

  @Operand(Is.IntegerOrIndex.class)
  public abstract OperandRange tileOperands();

  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange cacheOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange privateOperands();

  @Override
  @Operand(VariableTypes.Variable.class)
  public abstract OperandRange firstprivateOperands();

  @Override
  @Operand
  public abstract OperandRange reductionOperands();

  @Property
  public abstract @Nullable DenseArrayAttr inclusiveUpperbound();

  @Property(ArrayOf.Counts.class)
  public abstract @Nullable ArrayAttr collapse();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr collapseDeviceType();

  @Property(ArrayOf.GangArguments.class)
  public abstract @Nullable ArrayAttr gangOperandsArgType();

  @Property
  public abstract int @Nullable [] gangOperandsSegments();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr gangOperandsDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr workerNumOperandsDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr vectorOperandsDeviceType();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr seq();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr independent();

  @Property(value = ArrayOf.Devices.class, name = "auto_")
  public abstract @Nullable ArrayAttr auto();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr gang();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr worker();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr vector();

  @Property
  public abstract int @Nullable [] tileOperandsSegments();

  @Property(ArrayOf.Devices.class)
  public abstract @Nullable ArrayAttr tileOperandsDeviceType();

  @Property
  public abstract @Nullable CombinationAttr combined();

  @Property
  public abstract boolean unstructured();

  @Result
  public abstract List<Value> results();

  @Override
  @Body(minBlocks = 1)
  public abstract Region region();

  /** Whether a counter reaches its upper bound. */
  public boolean isInclusive(int dimension) {
    DenseArrayAttr flags = inclusiveUpperbound();
    return flags != null && flags.get(dimension) != 0;
  }

  /**
   * Whether the program promises that, on the cores of the host, the iterations may run at once.
   */
  public boolean isIndependentOnHost() {
    return holdsOnHost(independent());
  }

  /** Whether, on the cores of the host, the compiler is to find out if they may. */
  public boolean isAutomaticOnHost() {
    return holdsOnHost(auto());
  }

  private boolean holdsOnHost(@Nullable ArrayAttr mode) {
    for (DeviceType device : List.of(DeviceType.MULTICORE, DeviceType.HOST, DeviceType.STAR)) {
      if (Devices.has(independent(), device)
          || Devices.has(seq(), device)
          || Devices.has(auto(), device)) {
        return Devices.has(mode, device);
      }
    }
    return Devices.has(mode, DeviceType.NONE);
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return DEVICE_EFFECTS;
  }

  @Override
  public List<RegionSuccessor> regionSuccessors(@Nullable Region from) {
    return unstructured()
        ? runsOnce(from)
        : List.of(new RegionSuccessor(region(), List.of()), RegionSuccessor.leave(this));
  }

  @Override
  protected void verifySelf() {
    int rank = upperbound().size();
    DenseArrayAttr inclusive = inclusiveUpperbound();
    require(
        lowerbound().size() == rank && step().size() == rank,
        "it needs as many lower bounds and steps as upper bounds");
    require(
        inclusive == null
            || (inclusive.elementType() == context().i1()
                && (rank == 0 || inclusive.size() == rank)),
        "'inclusiveUpperbound' needs an i1 for each upper bound");
    require(
        collapse() == null
            || (collapseDeviceType() != null
                && Devices.count(collapse()) == Devices.count(collapseDeviceType())),
        "each value of 'collapse' needs one device type");
    Devices.verifyDistinct(this, "collapse", collapseDeviceType());
    verifyLevels();
    verifyMode();
    verifyCopies(privateOperands(), "private", PrivateCopyOp.PrivateOp.class);
    verifyCopies(firstprivateOperands(), "firstprivate", PrivateCopyOp.FirstprivateOp.class);
    verifyCopies(reductionOperands(), "reduction", PrivateCopyOp.ReductionOp.class);
    require(!unstructured() || rank == 0, "an unstructured loop cannot have counters");
    if (!unstructured() && region().entry().argumentCount() == 0) {
      verifyWrappedLoops();
    }
  }

  private void verifyLevels() {
    require(
        gangOperands().isEmpty() || gangOperands().size() == Devices.count(gangOperandsArgType()),
        "each value of 'gang' needs a label");
    Devices.verifyDistinct(this, "gang", gang());
    Devices.verifyGroups(
        this, "gang", gangOperands(), gangOperandsSegments(), gangOperandsDeviceType());
    Devices.verifyDistinct(this, "worker", worker());
    Devices.verifyDistinct(this, "worker", workerNumOperandsDeviceType());
    Devices.verifyEach(this, "worker", workerNumOperands(), workerNumOperandsDeviceType());
    Devices.verifyDistinct(this, "vector", vector());
    Devices.verifyDistinct(this, "vector", vectorOperandsDeviceType());
    Devices.verifyEach(this, "vector", vectorOperands(), vectorOperandsDeviceType());
    Devices.verifyGroups(
        this, "tile", tileOperands(), tileOperandsSegments(), tileOperandsDeviceType());
  }

  private void verifyMode() {
    ArrayAttr seq = seq();
    Devices.verifyDistinct(this, "seq", seq);
    Devices.verifyDistinct(this, "auto", auto());
    Devices.verifyDistinct(this, "independent", independent());
    require(
        !Devices.overlap(seq, auto())
            && !Devices.overlap(seq, independent())
            && !Devices.overlap(auto(), independent()),
        "only one of 'auto', 'independent' and 'seq' can hold for a device");
    require(
        Devices.has(seq, DeviceType.NONE)
            || Devices.has(auto(), DeviceType.NONE)
            || Devices.has(independent(), DeviceType.NONE),
        "it needs one of 'auto', 'independent' and 'seq'");
    require(
        seq == null
            || Stream.of(
                    gang(),
                    gangOperandsDeviceType(),
                    worker(),
                    workerNumOperandsDeviceType(),
                    vector(),
                    vectorOperandsDeviceType())
                .noneMatch(level -> Devices.overlap(seq, level)),
        "a 'seq' loop cannot have 'gang', 'worker' or 'vector'");
  }

  /** The region holds a nest of single loops that is as deep as the deepest collapse. */
  private void verifyWrappedLoops() {
    long missing = 1;
    for (int i = 0; i < Devices.count(collapse()); i++) {
      missing = Math.max(missing, ((IntegerAttr) Devices.at(collapse(), i)).longValue());
    }
    Operation outer = this;
    for (Operation op = Walk.next(this, this);
        op != null && missing > 0;
        op = Walk.next(op, this)) {
      if (op.has(LoopLike.class)) {
        require(
            op.ancestorWith(LoopLike.class) == outer,
            "the loops that it wraps must be nested, not side by side");
        outer = op;
        missing--;
      }
    }
    require(
        missing == 0, "it has no counters, so it must wrap a nest of loops: %s missing", missing);
  }
}
