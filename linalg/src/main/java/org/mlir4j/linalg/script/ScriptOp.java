package org.mlir4j.linalg.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.MemoryEffects;
import org.mlir4j.schema.Effect;

/**
 * A step of a script. Unless it says otherwise, it rewrites the payload and consumes its first
 * operand.
 */
public abstract class ScriptOp extends Operation implements MemoryEffects {
  /**
   * Whether the op may destroy what the operand at a position stands for, so that no handle to that
   * or to anything inside it may be used afterwards.
   */
  public boolean consumes(int operand) {
    return operand == 0 && changesPayload();
  }

  /** Whether the op does more than give handles. */
  public boolean changesPayload() {
    return true;
  }

  /** Whether a handle that the op consumes may list an op twice. */
  public boolean allowsRepeatedTargets() {
    return false;
  }

  @Override
  public final List<EffectOn> memoryEffects() {
    List<EffectOn> effects = new ArrayList<>();
    effects.add(new EffectOn(changesPayload() ? Effect.WRITE : Effect.READ, null));
    for (Value result : allResults()) {
      effects.add(new EffectOn(Effect.ALLOCATE, result));
    }
    return effects;
  }

  /** The uses that consume a handle. */
  static List<Use> consumersOf(Value handle) {
    return handle.uses().stream()
        .filter(use -> use.owner() instanceof ScriptOp user && user.consumes(use.index()))
        .toList();
  }

  /** Throws unless the handle is declared to stand for ops of this name. */
  final void requireHandleTo(Value handle, String opName) {
    if (!(handle.type() instanceof HandleType.OperationType type
        && type.operationName().equals(opName))) {
      throw error("it needs !transform.op<\"%s\"> in place of %s", opName, handle.type());
    }
  }

  /** Throws unless the list holds each position in it once. */
  final void requirePermutation(String name, long[] list) {
    if (!Arrays.equals(
        Arrays.stream(list).sorted().toArray(), LongStream.range(0, list.length).toArray())) {
      throw error("'%s' must be a permutation, not %s", name, Arrays.toString(list));
    }
  }

  /** The array of a property that may be left out when it is empty. */
  static long[] orEmpty(long @Nullable [] array) {
    return array == null ? new long[0] : array;
  }

  /** Throws unless every op of a block but the last is a step of a script. */
  final void requireSteps(Block block) {
    for (Operation step : block) {
      if (step != block.lastOp() && !(step instanceof ScriptOp)) {
        throw error("its body may hold only transform ops").note(step.location(), "this is none");
      }
    }
  }
}
