package org.mlir4j.fortran;

import java.util.List;
import org.mlir4j.fortran.attribute.LowerBounds;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.fortran.type.CharacterType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.fortran.type.RecordType;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.type.NoneType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Copies a descriptor of assumed rank, with other lower bounds or attributes. */
@Op("fir.rebox_assumed_rank")
@Format("$box `lbs` $lbs_modifier attr-dict `:` functional-type(operands, results)")
public abstract class ReboxAssumedRankOp extends FirOp implements MemoryEffects {
  @Operand(Holds.DescriptorOrItsAddress.class)
  public abstract Value box();

  @Property(name = "lbs_modifier")
  public abstract LowerBounds lowerBounds();

  @Result(Holds.Descriptor.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    Type from = FirTypes.scalar(FirTypes.data(box().type()));
    Type to = ((BaseBoxType) res().type()).scalar();
    require(
        from == to
            || to instanceof NoneType
            || (from instanceof RecordType && to instanceof RecordType)
            || (from instanceof NoneType && to instanceof RecordType)
            || (from instanceof CharacterType a
                && to instanceof CharacterType b
                && a.kind() == b.kind()),
        "the elements of the two descriptors must be of compatible types");
  }

  @Override
  public List<EffectOn> memoryEffects() {
    return box().type() instanceof AddressType
        ? List.of(new EffectOn(Effect.READ, box()))
        : List.of();
  }
}
