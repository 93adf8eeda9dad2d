package org.mlir4j.dialects;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.affine.AffineForOp;
import org.mlir4j.dialects.affine.AffineParallelOp;
import org.mlir4j.dialects.affine.AffineStoreOp;
import org.mlir4j.dialects.arith.AddFOp;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.rewrite.pass.Pipeline;

class NestsTest {
  private static final int LOOPS = Nests.ANALYSED_LEVELS + 6;

  private static Operation nestAfter(String passes) {
    StringBuilder text = new StringBuilder("func.func @f(%m: memref<?xf32>, %n: index, %x: f32) {");
    for (int i = 0; i < LOOPS; i++) {
      text.append("affine.for %i").append(i).append(" = 0 to %n {");
    }
    text.append("%y = arith.addf %x, %x : f32 affine.store %y, %m[%i0] : memref<?xf32>")
        .append("}".repeat(LOOPS))
        .append("return }");
    Operation module = Context.create().parse(text.toString());
    Pipeline.parse("func.func(" + passes + ")").run(module);
    return module;
  }

  @Test
  void countsOnlyOpsOfTheClass() {
    Operation module = nestAfter("cse");
    assertThat(Nests.isDeeperThan(module, LOOPS, AffineForOp.class)).isFalse();
    assertThat(Nests.isDeeperThan(module, LOOPS - 1, AffineForOp.class)).isTrue();
    assertThat(Nests.isDeeperThan(module, LOOPS + 1, Operation.class)).isTrue();
  }

  @Test
  void aPureOpLeavesAllOfADeepNest() {
    assertThat(
            nestAfter("affine-loop-invariant-code-motion")
                .findAll(AddFOp.class)
                .getFirst()
                .parentOp())
        .isInstanceOf(FuncOp.class);
  }

  @Test
  void aDeepNestIsCoalescedInBands() {
    assertThat(nestAfter("affine-loop-coalescing").findAll(AffineForOp.class)).hasSize(2);
  }

  @Test
  void theOuterLoopOfADeepNestIsNotAnalysed() {
    assertThat(nestAfter("affine-parallelize").findAll(AffineParallelOp.class)).isEmpty();
  }

  @Test
  void theOuterLoopOfADeepNestIsNotVectorized() {
    for (String shape : List.of("4", "4,4,4")) {
      Operation module = nestAfter("affine-super-vectorize{virtual-vector-size=" + shape + "}");
      assertThat(module.findAll(AffineStoreOp.class)).hasSize(1);
    }
  }
}
