package org.mlir4j.fortran;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Copies an array, a string or a value of derived type, of a constant size. */
@Op("fir.copy")
@Format("$source `to` $destination (`no_overlap` $no_overlap^)? attr-dict `:` type(operands)")
public abstract class CopyOp extends FirOp implements MemoryEffects {
  @Operand(Holds.Address.class)
  public abstract Value source();

  @Operand(Holds.Address.class)
  public abstract Value destination();

  @Property(name = "no_overlap")
  public abstract boolean noOverlap();

  @Override
  protected void verifySelf() {
    Type type = FirTypes.pointeeOrSelf(source().type());
    require(
        (type instanceof SequenceType
                || type instanceof CharacterType
                || type instanceof RecordType)
            && !FirTypes.hasDynamicSize(type),
        "it copies an array, a string or a value of derived type, of a constant size");
    require(
        type == FirTypes.pointeeOrSelf(destination().type()),
        "the source and the destination must hold the same type");
  }

  @Override
  public List<EffectOn> memoryEffects() {
    List<EffectOn> effects = new ArrayList<>(AccessOp.effects(Effect.READ, source()));
    effects.addAll(AccessOp.effects(Effect.WRITE, destination()));
    return effects;
  }
}
