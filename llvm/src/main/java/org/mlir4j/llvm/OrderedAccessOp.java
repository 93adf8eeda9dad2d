package org.mlir4j.llvm;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.schema.Effect;
import org.mlir4j.schema.Property;

/** An access of one value, which may be atomic or volatile. */
public abstract class OrderedAccessOp extends MemoryAccessOp {

  @Property
  public abstract @Nullable Long alignment();

  @Property(name = "volatile_")
  public abstract boolean isVolatile();

  @Property
  public abstract @Nullable String syncscope();

  /** How it is ordered with the accesses of other threads, if it succeeds. */
  public abstract AtomicOrdering ordering();

  /** Whether the hardware can read or write so many bits at once. */
  public static boolean isAtomicWidth(long bits) {
    return bits >= Byte.SIZE && Long.bitCount(bits) == 1;
  }

  /** Throws unless the hardware can read or write the type at once. */
  final void verifyAtomicType(Type type) {
    long width =
        type.isSignlessInteger() || LlvmType.isFloat(type)
            ? type.bitWidth()
            : type instanceof PointerType || LlvmType.isVector(type)
                ? DataLayout.of(this).sizeInBits(type)
                : 0;
    if (!isAtomicWidth(width)) {
      throw error(
          "an atomic access needs a number or a pointer whose bytes are a power of two, not %s",
          type);
    }
  }

  /** Checks a load or a store, which cannot have the one ordering that belongs to the other. */
  final void verifyOrdering(Type type, AtomicOrdering unfit) {
    AtomicOrdering ordering = ordering();
    if (ordering == AtomicOrdering.NOT_ATOMIC) {
      if (syncscope() != null) {
        throw error("only an atomic access has a syncscope");
      }
      return;
    }
    if (type instanceof VectorType) {
      throw error("it cannot be atomic on %s", type);
    }
    verifyAtomicType(type);
    if (ordering == unfit || ordering == AtomicOrdering.ACQ_REL) {
      throw error("its ordering cannot be %s", ordering.keyword());
    }
    if (alignment() == null) {
      throw error("an atomic access needs an alignment");
    }
  }

  /** Throws unless the ordering is at least monotonic. */
  final void verifyMonotonic(AtomicOrdering ordering) {
    if (ordering.compareTo(AtomicOrdering.MONOTONIC) < 0) {
      throw error("its ordering must be at least monotonic, not %s", ordering.keyword());
    }
  }

  /**
   * The effect on the address; and any effect at all, if other threads or devices can tell when it
   * runs.
   */
  final List<EffectOn> effects(Effect effect, Value address) {
    EffectOn own = new EffectOn(effect, address);
    return isVolatile() || ordering().compareTo(AtomicOrdering.UNORDERED) > 0
        ? List.of(own, new EffectOn(Effect.WRITE, null), new EffectOn(Effect.READ, null))
        : List.of(own);
  }
}
