package org.mlir4j.ir.trait;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.Walk;
import org.mlir4j.ir.definition.ValueField;
import org.mlir4j.schema.Effect;

/** What ops do to memory, from their traits and their fields' annotations. */
public final class Effects {
  private Effects() {}

  /** The effects of the op itself, or null if it does not say and so may do anything. */
  public static @Nullable List<EffectOn> own(Operation op) {
    if (op.has(NoMemoryEffect.class)) {
      return List.of();
    }
    MemoryEffects computed = op.tryAs(MemoryEffects.class);
    if (computed != null) {
      return computed.memoryEffects();
    }
    List<EffectOn> effects = new ArrayList<>(2);
    boolean declared = op.has(RecursiveEffects.class);
    for (ValueField operand : op.definition().operands()) {
      if (!operand.effects().isEmpty()) {
        declared = true;
        add(operand, op.operandListField(operand.field().index()), effects);
      }
    }
    for (ValueField result : op.definition().results()) {
      if (!result.effects().isEmpty()) {
        declared = true;
        add(result, op.resultListField(result.field().index()), effects);
      }
    }
    return declared ? effects : null;
  }

  private static void add(ValueField field, List<Value> values, List<EffectOn> effects) {
    for (Effect effect : field.effects()) {
      for (Value value : values) {
        effects.add(new EffectOn(effect, value));
      }
    }
  }

  /**
   * Whether the effects of the op, and of the ops that it runs, are known and all pass the test.
   */
  public static boolean allMatch(Operation root, Predicate<EffectOn> test) {
    Operation op = root;
    while (op != null) {
      List<EffectOn> effects = own(op);
      if (effects == null) {
        return false;
      }
      for (int i = 0; i < effects.size(); i++) {
        if (!test.test(effects.get(i))) {
          return false;
        }
      }
      op =
          op.regionCount() > 0 && op.has(RecursiveEffects.class)
              ? Walk.next(op, root)
              : Walk.nextSkippingInside(op, root);
    }
    return true;
  }

  /** Whether the op itself is known to have this effect. */
  public static boolean has(Operation op, Effect effect) {
    List<EffectOn> effects = own(op);
    return effects != null && effects.stream().anyMatch(each -> each.effect() == effect);
  }

  /** Whether all that the op itself does to memory is this effect on this value. */
  public static boolean isOnly(Operation op, Effect effect, Value value) {
    List<EffectOn> effects = own(op);
    return effects != null
        && effects.size() == 1
        && effects.getFirst().effect() == effect
        && effects.getFirst().value() == value;
  }

  /** Whether neither the op nor anything it runs touches memory. */
  public static boolean isFree(Operation op) {
    return allMatch(op, _ -> false);
  }

  /** Whether the op is known to do nothing to memory but read it. */
  public static boolean onlyReads(Operation op) {
    return allMatch(op, effect -> effect.effect() == Effect.READ);
  }

  /** Whether running the op where the program would not have cannot trap, hang or be undefined. */
  public static boolean isSpeculatable(Operation root) {
    Operation op = root;
    while (op != null) {
      boolean recursive = op.has(RecursivelySpeculatable.class);
      Speculatable conditional = op.tryAs(Speculatable.class);
      if (conditional != null
          ? !conditional.isSpeculatable()
          : !recursive && !op.has(AlwaysSpeculatable.class)) {
        return false;
      }
      op = recursive ? Walk.next(op, root) : Walk.nextSkippingInside(op, root);
    }
    return true;
  }

  /**
   * Whether the op could be removed if its results were unused: at most it reads, and allocates for
   * itself.
   */
  public static boolean isRemovable(Operation op) {
    if (op.definition().mayBeTerminator() || op.has(Symbol.class)) {
      return false;
    }
    return op.has(NoMemoryEffect.class)
        || allMatch(op, effect -> effect.effect() == Effect.READ || allocatesResult(effect));
  }

  /** Whether the effect is on a result that its own op allocates. */
  private static boolean allocatesResult(EffectOn effect) {
    return effect.effect() == Effect.ALLOCATE && effect.value() instanceof OpResult;
  }

  /** Whether the op is unused and can be removed. */
  public static boolean isDead(Operation op) {
    return !op.isUsed() && isRemovable(op);
  }
}
