package org.mlir4j.fortran;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.attribute.SafeCopyAttr;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeOf;

/** Copies a packed array back, and frees it. */
@Op("fir.unpack_array")
@Format(
    "$temp `to` $original (`stack` $stack^):(`heap`)? (`no_copy` $no_copy^)? (`is_safe` $is_safe^)? attr-dict `:` type($original)")
public abstract class UnpackArrayOp extends FirOp implements MemoryEffects {
  @Operand(Holds.ArrayDescriptor.class)
  @TypeOf("original")
  public abstract Value temp();

  @Operand(Holds.ArrayDescriptor.class)
  public abstract Value original();

  @Property
  public abstract boolean stack();

  @Property(name = "no_copy")
  public abstract boolean noCopy();

  @Property(name = "is_safe")
  public abstract @Nullable List<SafeCopyAttr> conditions();

  @Override
  protected void verifySelf() {
    require(
        !(temp().definingOp() instanceof PackArrayOp pack) || pack.stack() == stack(),
        "it must agree with the packing on whether the copy is on the stack");
    require(!List.of().equals(conditions()), "'is_safe' cannot be empty");
  }

  @Override
  public List<EffectOn> memoryEffects() {
    EffectOn release = new EffectOn(Effect.FREE, null);
    return noCopy() ? List.of(release) : List.of(release, new EffectOn(Effect.WRITE, null));
  }
}
