package org.mlir4j.rewrite.transform;

import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Region;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Effects;
import org.mlir4j.ir.trait.LoopLike;
import org.mlir4j.rewrite.pass.LocalPass;
import org.mlir4j.schema.PassDef;

/** Moves pure ops out of the loops whose values they do not use. */
@PassDef("loop-invariant-code-motion")
public record LoopInvariantCodeMotion() implements LocalPass {
  @Override
  public boolean transform(Operation piece) {
    return hoistInside(piece);
  }

  /** Does so for the loops inside an op, and says whether any op moved. */
  public static boolean hoistInside(Operation root) {
    return Nesting.callOnLargeStack(() -> new Hoisting().run(root));
  }

  /** Moves the invariant ops that stand directly in one loop to just before it. */
  public static void hoistFrom(Operation loop) {
    for (Region region :
        loop.definition().isIsolated()
            ? List.<Region>of()
            : loop.as(LoopLike.class).loopRegions()) {
      for (Block block : region) {
        for (Operation op : block) {
          Stream<Value> captured =
              op.allRegions().stream().flatMap(inner -> inner.capturedValues().stream());
          if (!op.definition().mayBeTerminator()
              && Effects.isFree(op)
              && Effects.isSpeculatable(op)
              && Stream.concat(op.allOperands().stream(), captured).noneMatch(region::defines)) {
            op.moveBefore(loop);
          }
        }
      }
    }
  }
}
