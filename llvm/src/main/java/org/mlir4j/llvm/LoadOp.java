package org.mlir4j.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.attribute.DereferenceableAttr;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.Takes;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Reads a value from memory. */
@Op("llvm.load")
@Format(
    "(`volatile` $volatile_^)? $address (`atomic` (`syncscope` `(` $syncscope^ `)`)? $ordering^)? (`invariant` $invariant^)? (`invariant_group` $invariantGroup^)? (`dereferenceable` `` $dereferenceable^)? attr-dict `:` qualified(type($address)) `->` type($result)")
public abstract class LoadOp extends OrderedAccessOp implements MemoryEffects {

  @Operand(PointerType.class)
  public abstract Value address();

  @Property
  public abstract boolean nontemporal();

  @Property
  public abstract boolean invariantGroup();

  @Override
  @Property(byDefault = "0")
  public abstract AtomicOrdering ordering();

  @Property
  public abstract boolean invariant();

  @Property
  public abstract @Nullable DereferenceableAttr dereferenceable();

  @Result(Takes.Loadable.class)
  public abstract Value result();

  @Override
  public List<EffectOn> memoryEffects() {
    return effects(Effect.READ, address());
  }

  @Override
  protected void verifySelf() {
    if (dereferenceable() != null && !(result().type() instanceof PointerType)) {
      throw error("only a pointer can be dereferenceable, not %s", result().type());
    }
    verifyOrdering(result().type(), AtomicOrdering.RELEASE);
  }
}
