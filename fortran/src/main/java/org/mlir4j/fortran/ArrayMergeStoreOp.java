package org.mlir4j.fortran;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.fortran.type.SliceType;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.SizedOperandSegments;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Writes back what has changed in an array value since it was loaded. */
@Op("fir.array_merge_store")
@Format(
    "$original `,` $sequence `to` $memref (`[` $slice^ `]`)? (`typeparams` $typeparams^)? attr-dict `:` type(operands)")
public abstract class ArrayMergeStoreOp extends FirOp
    implements SizedOperandSegments, MemoryEffects {
  @Operand(SequenceType.class)
  public abstract Value original();

  @Operand(SequenceType.class)
  public abstract Value sequence();

  @Operand(Holds.Variable.class)
  public abstract Value memref();

  @Operand(SliceType.class)
  public abstract @Nullable Value slice();

  @Operand(Holds.Integral.class)
  public abstract OperandRange typeparams();

  @Override
  protected void verifySelf() {
    require(
        original().definingOp() instanceof ArrayLoadOp,
        "the first operand must come straight from fir.array_load");
    Type array = FirTypes.contents(memref().type());
    Value slice = slice();
    if (slice == null) {
      require(
          original().type() == array && sequence().type() == array,
          "both values must have the type of the array in memory");
      verifyLengths(FirTypes.scalar(array), typeparams().size());
    } else if (slice.definingOp() instanceof SliceOp made) {
      require(made.substr().isEmpty(), "the slice cannot have a substring");
      Type part = Parts.typeAt(FirTypes.scalar(array), made.fields());
      require(
          made.fields().isEmpty()
              || (FirTypes.scalar(original().type()) == part
                  && FirTypes.scalar(sequence().type()) == part),
          "both values must be arrays of the component that the slice picks");
    }
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return AccessOp.effects(Effect.WRITE, memref());
  }
}
