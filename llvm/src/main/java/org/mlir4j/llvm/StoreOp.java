package org.mlir4j.llvm;

import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;

/** Writes a value to memory. */
@Op("llvm.store")
@Format(
    "(`volatile` $volatile_^)? $value `,` $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? (`invariant_group` $invariantGroup^)? attr-dict `:` type($value) `,` qualified(type($address))")
public abstract class StoreOp extends OrderedAccessOp implements MemoryEffects {

  @Operand(Takes.Loadable.class)
  public abstract Value value();

  @Operand(PointerType.class)
  public abstract Value address();

  @Property
  public abstract boolean nontemporal();

  @Property
  public abstract boolean invariantGroup();

  @Override
  @Property(byDefault = "0")
  public abstract AtomicOrdering ordering();

  @Override
  public List<EffectOn> memoryEffects() {
    return effects(Effect.WRITE, address());
  }

  @Override
  protected void verifySelf() {
    verifyOrdering(value().type(), AtomicOrdering.ACQUIRE);
  }
}
