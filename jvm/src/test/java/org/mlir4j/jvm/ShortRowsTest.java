package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.runtime.NdArray;

/** Ops on rows of a few elements give in vector lanes what they give as written. */
class ShortRowsTest {
  /**
   * It sums each row with weights, and then mixes each element with its row's sum and its column's
   * weight.
   */
  private static String program(int length, String mix) {
    return """
    #element = affine_map<(i, j, k) -> (i, j, k)>
    #row = affine_map<(i, j, k) -> (i, j)>
    #column = affine_map<(i, j, k) -> (k)>
    func.func @f(%x: memref<?x3xLxi32>, %weights: memref<Lxi32>, %sums: memref<?x3xi32>) {
      linalg.generic {indexing_maps = [#element, #column, #row], iterator_types = ["parallel", "parallel", "reduction"]}
          ins(%x, %weights : memref<?x3xLxi32>, memref<Lxi32>) outs(%sums : memref<?x3xi32>) {
      ^bb0(%e: i32, %w: i32, %sum: i32):
        %term = arith.muli %e, %w : i32
        %more = arith.addi %sum, %term : i32
        linalg.yield %more : i32
      }
      linalg.generic {indexing_maps = [#row, #column, #element], iterator_types = ["parallel", "parallel", "parallel"]}
          ins(%sums, %weights : memref<?x3xi32>, memref<Lxi32>) outs(%x : memref<?x3xLxi32>) {
      ^bb0(%sum: i32, %w: i32, %e: i32):
        %one = arith.constant 1 : i32
        %odd = arith.ori %sum, %one : i32
        %mixed = OP %e, %odd : i32
        %new = arith.subi %mixed, %w : i32
        linalg.yield %new : i32
      }
      return
    }\
    """
        .replace("L", Integer.toString(length))
        .replace("OP", mix);
  }

  @ParameterizedTest
  @CsvSource({
    "2, 512, arith.xori, true, true",
    "3, 256, arith.xori, true, true",
    "5, 512, arith.xori, true, true",
    "6, 128, arith.xori, true, true",
    "8, 512, arith.xori, true, true",
    "8, 128, arith.xori, true, true",
    "12, 256, arith.xori, true, true",
    "4, 256, arith.divsi, true, false",
    "13, 256, arith.xori, false, true",
    "16, 256, arith.xori, false, false"
  })
  void keepsAllElements(int length, int bits, String mix, boolean sums, boolean mixes) {
    ModuleOp module = Context.create().parse(program(length, mix));
    List<int[]> expected = results(module, length);
    Pipeline.parse("auto-schedule{threads whole-program vector-bits=%s}".formatted(bits))
        .run(module);
    assertThat(results(module, length)).containsExactlyElementsOf(expected);
    assertThat(
            module.findAll(Operation.class).stream()
                .filter(op -> op.opName().equals("memref.dealloc")))
        .as("a buffer of repeated weights for each such op")
        .hasSize((sums ? 1 : 0) + (mixes ? 1 : 0));
  }

  private static List<int[]> results(ModuleOp module, int length) {
    CompiledFunction function =
        Jit.compile(module, JitOptions.standard().scheduled(false)).function("f");
    List<int[]> results = new ArrayList<>();
    for (int rows : new int[] {0, 1, 16, 2801}) {
      Random random = new Random(rows);
      int[] x = random.ints(rows * 3L * length).toArray();
      int[] sums = random.ints(rows * 3L).toArray();
      function.call(
          NdArray.of(x, rows, 3, length), random.ints(length).toArray(), NdArray.of(sums, rows, 3));
      results.add(x);
      results.add(sums);
    }
    return results;
  }
}
