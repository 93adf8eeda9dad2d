package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.dialects.vector.transform.ContractionStrategy;
import org.mlir4j.dialects.vector.transform.ReductionStrategy;
import org.mlir4j.dialects.vector.transform.TransposeStrategy;
import org.mlir4j.dialects.vector.transform.VectorLowerings;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.llvm.conversion.ConvertToLlvm;
import org.mlir4j.rewrite.pass.Pipeline;

/** Random vector programs give the right numbers, however they are lowered and run. */
class VectorLoweringTest {
  private static final int CASES = 70;

  private static void check(int seed, Consumer<ModuleOp> lowering) {
    VectorCases cases = new VectorCases(seed, CASES);
    ModuleOp module = Context.create().parse(cases.program());
    lowering.accept(module);
    module.verify();
    assertThat(
            new java.util.Scanner(Programs.output(module))
                .useDelimiter("[(), \n]+")
                .tokens()
                .map(Long::valueOf)
                .toList())
        .isEqualTo(cases.expected());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "canonicalize",
        "lower-vector-ops{unroll-limit=1}",
        "lower-vector-ops{to-rows}",
        "func.func(lower-vector-mask),convert-vector-to-scf",
        "func.func(lower-vector-mask),convert-vector-to-scf{full-unroll}",
        "func.func(lower-vector-mask),convert-vector-to-scf{full-unroll target-rank=0}",
        "convert-vector-to-scf{target-rank=0}"
      })
  void passesKeepTheNumbers(String pipeline) {
    check(pipeline.length(), module -> Pipeline.parse(pipeline).run(module));
  }

  @ParameterizedTest
  @CsvSource({
    "1,DOT,INNER_PARALLEL,ELTWISE",
    "2,OUTERPRODUCT,INNER_REDUCTION,SHUFFLE1D",
    "3,PARALLELARITH,INNER_PARALLEL,SHUFFLE16X16"
  })
  void patternsKeepTheNumbers(
      int seed,
      ContractionStrategy contractions,
      ReductionStrategy reductions,
      TransposeStrategy transposes) {
    check(
        seed,
        module -> {
          VectorLowerings.contractions(contractions)
              .addAll(VectorLowerings.outerProducts())
              .addAll(VectorLowerings.multiReductions(reductions))
              .addAll(VectorLowerings.maskedAccesses())
              .addAll(VectorLowerings.transferMaps())
              .addAll(VectorLowerings.transfers(Integer.MAX_VALUE))
              .addAll(VectorLowerings.toRows(transposes, Integer.SIZE))
              .applyGreedily(module);
          assertThat(module.toString())
              .doesNotContain(
                  "vector.contract",
                  "vector.outerproduct",
                  "vector.multi_reduction",
                  "vector.transpose",
                  "vector.shape_cast",
                  "strided_slice");
        });
  }

  @Test
  void allOfItLowersToLlvm() {
    ModuleOp module =
        Context.create().parse(new VectorCases(4, CASES).program() + VectorLoops.function(0));
    ConvertToLlvm.planner().run(module);
    module.verify();
    assertThat(module.toString())
        .contains("llvm.intr.masked.load", "llvm.intr.fmuladd")
        .doesNotContain(" vector.", "unrealized");
  }

  @Test
  void registersAndLanesAgree() {
    int count = 40;
    String program =
        IntStream.range(0, count).mapToObj(VectorLoops::function).collect(Collectors.joining())
            + "func.func @main() {\n"
            + Programs.repeat(count, "call @loop#() : () -> ()")
            + "return\n}";
    List<String> inRegisters = Programs.output(program).replace("-nan", "nan").lines().toList();
    System.setProperty(Jit.SIMD_SWITCH, "false");
    try {
      assertThat(inRegisters)
          .hasSize(2 * count)
          .isEqualTo(Programs.output(program).replace("-nan", "nan").lines().toList());
    } finally {
      System.clearProperty(Jit.SIMD_SWITCH);
    }
  }

  @Test
  void predicatedIntrinsicsLeaveOutLanes() {
    assertThat(
            Programs.output(
                """
                func.func @main() {
                  %a = arith.constant dense<[8, 6, 4, 2]> : vector<4xi32>
                  %b = arith.constant dense<[2, 0, 4, 0]> : vector<4xi32>
                  %m = arith.constant dense<[true, false, true, true]> : vector<4xi1>
                  %n = arith.constant 3 : i32
                  %q = "llvm.intr.vp.sdiv"(%a, %b, %m, %n) : (vector<4xi32>, vector<4xi32>, vector<4xi1>, i32) -> vector<4xi32>
                  %r = "llvm.intr.vp.merge"(%m, %q, %b, %n) : (vector<4xi1>, vector<4xi32>, vector<4xi32>, i32) -> vector<4xi32>
                  %s = "llvm.intr.vp.reduce.add"(%n, %a, %m, %n) : (i32, vector<4xi32>, vector<4xi1>, i32) -> i32
                  vector.print %r : vector<4xi32>
                  vector.print %s : i32
                  return
                }\
                """))
        .isEqualTo("( 4, 0, 1, 0 )\n15\n");
  }

  @ParameterizedTest
  @CsvSource({"add,true", "maxsi,false"})
  void sumsOfProductsBecomeContractions(String kind, boolean becomes) {
    ModuleOp module =
        Context.create()
            .parse(
                """
                func.func @f(%a: vector<2x3xi32>, %b: vector<3x2xi32>, %c: vector<2x2xi32>) {
                  %wide = vector.broadcast %a : vector<2x3xi32> to vector<2x2x3xi32>
                  %x = vector.transpose %wide, [1, 2, 0] : vector<2x2x3xi32> to vector<2x3x2xi32>
                  %y = vector.broadcast %b : vector<3x2xi32> to vector<2x3x2xi32>
                  %p = arith.muli %x, %y : vector<2x3x2xi32>
                  %t = vector.transpose %c, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
                  %s = vector.multi_reduction <KIND>, %p, %t [1] : vector<2x3x2xi32> to vector<2x2xi32>
                  %r = vector.transpose %s, [1, 0] : vector<2x2xi32> to vector<2x2xi32>
                  vector.print %r : vector<2x2xi32>
                  return
                }
                func.func @main() {
                  %a = arith.constant dense<[[1, 2, 3], [4, 5, 6]]> : vector<2x3xi32>
                  %b = arith.constant dense<[[7, 8], [9, 10], [11, 13]]> : vector<3x2xi32>
                  %c = arith.constant dense<[[0, 100], [200, 1]]> : vector<2x2xi32>
                  call @f(%a, %b, %c) : (vector<2x3xi32>, vector<3x2xi32>, vector<2x2xi32>) -> ()
                  return
                }\
                """
                    .replace("KIND", kind));
    String before = Programs.output(module);
    VectorLowerings.reductionsToContractions().applyGreedily(module);
    module.verify();
    String text = module.toString();
    assertThat(
            List.of(
                text.contains("vector.contract"),
                !text.contains("vector.transpose"),
                !text.contains("vector.broadcast")))
        .containsOnly(becomes);
    assertThat(Programs.output(module)).isEqualTo(before);
  }
}
