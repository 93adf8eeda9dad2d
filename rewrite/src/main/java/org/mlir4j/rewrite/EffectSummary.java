package org.mlir4j.rewrite;

import java.util.List;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.ir.trait.RecursiveEffects;
import org.mlir4j.schema.Effect;

/**
 * What an op does to memory, as bits that a walk can join from the inside out. Unlike {@link
 * Effects}, it does not say to which memory, and rarely allocates.
 */
public final class EffectSummary {
  /** No effect. */
  public static final int NONE = 0;

  /** It reads. */
  public static final int READS = 1;

  /** It allocates the memory of a result. */
  public static final int ALLOCATES_RESULT = 2;

  /** It writes. */
  public static final int WRITES = 4;

  /** It frees, or allocates something else. */
  public static final int OTHER = 8;

  /** It does not say, and so may do anything. */
  public static final int UNKNOWN = READS | ALLOCATES_RESULT | WRITES | OTHER;

  private EffectSummary() {}

  /** The effects of the op itself. */
  public static int own(Operation op) {
    if (op.definition().hasNoMemoryEffect()) {
      return NONE;
    }
    if (op.has(MemoryEffects.class)) {
      int bits = NONE;
      for (EffectOn each : op.as(MemoryEffects.class).memoryEffects()) {
        bits |= bit(each.effect(), each.value() instanceof OpResult result && result.owner() == op);
      }
      return bits;
    }
    int bits =
        declared(op.definition().operands(), false) | declared(op.definition().results(), true);
    return bits != NONE || op.has(RecursiveEffects.class) ? bits : UNKNOWN;
  }

  private static int declared(List<ValueField> fields, boolean results) {
    int bits = NONE;
    for (int i = 0; i < fields.size(); i++) {
      List<Effect> effects = fields.get(i).effects();
      for (int n = 0; n < effects.size(); n++) {
        bits |= bit(effects.get(n), results);
      }
    }
    return bits;
  }

  private static int bit(Effect effect, boolean onResult) {
    if (effect == Effect.ALLOCATE && onResult) {
      return ALLOCATES_RESULT;
    }
    return effect == Effect.READ ? READS : effect == Effect.WRITE ? WRITES : OTHER;
  }

  /** Whether the op also has the effects of the ops inside it. */
  public static boolean runsInside(Operation op) {
    return op.regionCount() > 0 && op.has(RecursiveEffects.class);
  }

  /** Whether nobody can miss these effects if the op's results are unused. */
  public static boolean isHarmless(int bits) {
    return (bits & (WRITES | OTHER)) == 0;
  }

  /**
   * Whether an unused op of this kind can go if its effects are harmless: it is no terminator and
   * no symbol.
   */
  public static boolean mayBeRemoved(Operation op) {
    return !op.definition().mayBeTerminator() && !op.definition().isSymbol();
  }
}
