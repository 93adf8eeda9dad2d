package org.mlir4j.fortran;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.AddressType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeFunction;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.llvm.attribute.AccessGroupAttr;
import org.mlir4j.llvm.attribute.TbaaTagAttr;
import org.mlir4j.rewrite.slot.SlotAccess;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Property;

/** A read or a write of one value. */
public abstract class AccessOp extends FirOp implements MemoryEffects, SlotAccess {
  @Property
  public abstract @Nullable List<TbaaTagAttr> tbaa();

  @Property
  public abstract boolean nontemporal();

  @Property
  public abstract @Nullable List<AccessGroupAttr> accessGroups();

  /** The address. */
  public abstract Value memref();

  /** The effects of an access, which orders itself with all others if it is volatile. */
  static List<EffectOn> effects(Effect effect, Value address) {
    return FirTypes.isVolatile(address.type())
        ? List.of(
            new EffectOn(effect, address),
            new EffectOn(Effect.READ, null),
            new EffectOn(Effect.WRITE, null))
        : List.of(new EffectOn(effect, address));
  }

  /** The type that an address points to. */
  public static final class Pointee implements TypeFunction {
    @Override
    public Type apply(Type source) {
      if (source instanceof AddressType address) {
        return address.elementType();
      }
      throw MlirException.of("expected an address, not %s", source);
    }
  }
}
