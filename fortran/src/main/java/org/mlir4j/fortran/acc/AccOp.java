package org.mlir4j.fortran.acc;

import java.util.HashSet;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.EffectOn;
import org.mlir4j.ir.trait.RegionSuccessor;
import org.mlir4j.schema.Effect;

/** An op of the acc dialect. */
public abstract class AccOp extends Operation {
  /** What a directive does to the state of the device. It keeps the op in its place. */
  static final List<EffectOn> DEVICE_EFFECTS =
      List.of(new EffectOn(Effect.READ, null), new EffectOn(Effect.WRITE, null));

  /** Makes a blank instance, which its definition completes. */
  protected AccOp() {}

  final void verifyOrigins(
      List<Value> values, String expected, Predicate<@Nullable Operation> test) {
    for (int i = 0; i < values.size(); i++) {
      require(test.test(values.get(i).definingOp()), "its operands must come from %s", expected);
    }
  }

  /** The operands of a clause that makes copies come from one sort of op, and each stands once. */
  final void verifyCopies(List<Value> values, String clause, Class<? extends DataEntryOp> kind) {
    if (!values.isEmpty()) {
      verifyOrigins(values, "acc.".concat(clause), kind::isInstance);
      require(new HashSet<>(values).size() == values.size(), "'%s' names a variable twice", clause);
    }
  }

  final void verifyOnHost() {
    require(
        ancestor(ComputeOp.class) == null && ancestor(LoopOp.class) == null,
        "it cannot stand inside a compute construct or a loop");
  }

  /** Control enters the one region, and then leaves the op. */
  final List<RegionSuccessor> runsOnce(@Nullable Region from) {
    return List.of(
        from == null && !regionAt(0).isEmpty()
            ? new RegionSuccessor(regionAt(0), List.of())
            : RegionSuccessor.leave(this));
  }

  final void require(boolean holds, String format, @Nullable Object... arguments) {
    if (!holds) {
      throw error(format, arguments);
    }
  }
}
