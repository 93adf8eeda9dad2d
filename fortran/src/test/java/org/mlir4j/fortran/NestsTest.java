package org.mlir4j.fortran;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.BlockArgument;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** {@code lower-openacc} on deep nests of loops. */
class NestsTest {
  private static final String HEAD =
      """
      acc.private.recipe @own : memref<index> init {
      ^bb0(%original: memref<index>):
        %copy = memref.alloca() : memref<index>
        acc.yield %copy : memref<index>
      }
      func.func @f(%n: index, %t: memref<index>) {
        %one = arith.constant 1 : index
        acc.parallel {
      """;
  private static final String PRIVATE =
      "%p# = acc.private varPtr(%t : memref<index>) recipe(@own) -> memref<index>\nacc.loop private(%p# : memref<index>)";
  private static final String CONTROL =
      " control(%i# : index) = (%one : index) to (%n : index) step (%one : index) {\n";

  /** The innermost loop is independent, and the others are not. */
  private static ModuleOp lowered(int depth, IntFunction<String> start) {
    StringBuilder text = new StringBuilder(HEAD);
    for (int level = 0; level < depth; level++) {
      text.append(start.apply(level).replace("#", "" + level));
    }
    for (int level = 0; level < depth; level++) {
      text.append(
          "acc.yield } attributes {%s = [#acc.device_type<none>]}\n"
              .formatted(level == 0 ? "independent" : "seq"));
    }
    ModuleOp module = Context.create().parse(text + "acc.yield } return }");
    Pipeline.parse("lower-openacc").run(module);
    return module;
  }

  @Test
  void theOriginalsNameMeansTheNearestCopy() {
    ModuleOp module =
        lowered(
            7,
            level ->
                (level % 2 == 1 ? PRIVATE : "acc.loop")
                    + CONTROL
                    + (level < 6 ? "memref.store %i#, %t[] : memref<index>\n" : ""));
    List<Value> places = module.findAll(StoreOp.class).stream().map(StoreOp::memref).toList();
    assertThat(places.stream().map(places::indexOf)).containsExactly(0, 1, 1, 3, 3, 5);
    assertThat(places.getFirst()).isInstanceOf(BlockArgument.class);
  }

  @Test
  void aLoopInside64OthersRunsInOrder() {
    assertThat(lowered(64, _ -> "acc.loop" + CONTROL).toString()).contains("scf.parallel");
    assertThat(lowered(65, _ -> "acc.loop" + CONTROL).toString())
        .doesNotContain("scf.parallel", "acc.");
  }
}
