package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;
import org.mlir4j.runtime.NdArray;

/**
 * The automatic schedule keeps every element of random programs, and takes on a fair share of them.
 */
class ScheduleTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 60);

  @Test
  void structuredOps() {
    Map<String, Integer> percent = compare(RandomStructuredOps::program);
    assertThat(percent.get("gemm_kernel")).isGreaterThan(15);
    assertThat(percent.get("_lanes")).isGreaterThan(15);
    assertThat(percent.get("scf.parallel")).isGreaterThan(40);
  }

  @Test
  void loopNests() {
    Map<String, Integer> percent = compare(RandomWideLoops::program);
    assertThat(percent.get("_lanes")).isGreaterThan(20);
    assertThat(percent.get("scf.parallel")).isGreaterThan(15);
  }

  @Test
  void chainsOfOpsOnTensors() {
    assertThat(compare(RandomLayers::program).get("_lanes")).isGreaterThan(80);
  }

  private static String product(String shared) {
    return """
    func.func @kernel(%%a: memref<?x?xi32>, %%c: memref<?x?xi32>, %%n: index) {
      affine.for %%i = 0 to %%n { affine.for %%k = 0 to %%n { affine.for %%j = 0 to %%n {
        %%x = affine.load %%a[%%i, %%k] : memref<?x?xi32>
        %%y = affine.load %s[%%k, %%j] : memref<?x?xi32>
        %%old = affine.load %%c[%%i, %%j] : memref<?x?xi32>
        %%term = arith.muli %%x, %%y : i32
        %%new = arith.addi %%old, %%term : i32
        affine.store %%new, %%c[%%i, %%j] : memref<?x?xi32>
      } } }
      return
    }\
    """
        .formatted(shared);
  }

  @ParameterizedTest
  @CsvSource({"%a, true", "%c, false"})
  void rowsThatShareALoadAreJammedUnlessTheyDependOnEachOther(String shared, boolean jammed) {
    ModuleOp module = Context.create().parse(product(shared));
    for (int n : new int[] {0, 1, 4, 67}) {
      int[] a = new Random(n).ints((long) n * n).toArray();
      int[] expected = a.clone();
      int[] actual = a.clone();
      Jit.compile(module, JitOptions.standard().scheduled(false))
          .function("kernel")
          .call(NdArray.of(a, n, n), NdArray.of(expected, n, n), n);
      Jit.compile(module).function("kernel").call(NdArray.of(a, n, n), NdArray.of(actual, n, n), n);
      assertThat(actual).isEqualTo(expected);
    }
    Pipeline.parse("auto-schedule{whole-program}").run(module);
    assertThat(module.toString().split("memref.store", -1).length > 5).isEqualTo(jammed);
  }

  @Test
  void anElementwiseOpOnTensorsRunsWithoutTheSchedule() {
    ModuleOp module =
        Context.create()
            .parse(
                """
                func.func @f(%x: tensor<?xi32>) -> tensor<?xi32> {
                  %y = arith.addi %x, %x : tensor<?xi32>
                  return %y : tensor<?xi32>
                }\
                """);
    Object doubled =
        Jit.compile(module, JitOptions.standard().scheduled(false))
            .function("f")
            .call(new int[] {1, 2})
            .getFirst();
    assertThat((int[]) ((NdArray) doubled).toArray()).containsExactly(2, 4);
  }

  @Test
  void aSoftmaxRunsInOneParallelLoop() {
    ModuleOp module =
        Context.create()
            .parse(
                """
                func.func @f(%x: tensor<1024x512xf32>) -> tensor<1024x512xf32> {
                  %empty = tensor.empty() : tensor<1024x512xf32>
                  %y = linalg.softmax dimension(1) ins(%x : tensor<1024x512xf32>) outs(%empty : tensor<1024x512xf32>) -> tensor<1024x512xf32>
                  return %y : tensor<1024x512xf32>
                }\
                """);
    Pipeline.parse("auto-schedule{threads}").run(module);
    assertThat(module.toString()).containsOnlyOnce("scf.parallel");
  }

  @Test
  void aVectorLoopStillChecksItsBounds() {
    String text =
        """
        func.func @main() {
          %m = memref.alloc() : memref<100x100xf32>
          affine.for %i = 0 to 99 {
            affine.for %j = 0 to 128 {
              %x = affine.load %m[%i, %j] : memref<100x100xf32>
              %y = arith.addf %x, %x : f32
              affine.store %y, %m[%i, %j] : memref<100x100xf32>
            }
          }
          return
        }\
        """;
    assertThatThrownBy(() -> Programs.output(text))
        .hasMessageContaining("index 100 is out of bounds for dimension 1");
  }

  @ParameterizedTest
  @CsvSource({"-1, -1", "9, 12", "12, 12", "4294967296, 4294967296"})
  void aCheckAfterVectorCodeNamesTheIndexAndTheOp(long start, long blamed) {
    CompiledFunction copy =
        Programs.compile(
"""
func.func @f(%m: memref<?xf32>, %to: index, %n: index) {
  %pad = arith.constant 0.0 : f32
  affine.for %i = 0 to %n {
    %x = vector.transfer_read %m[%i], %pad {in_bounds = [true]} : memref<?xf32>, vector<4xf32>
    vector.transfer_write %x, %m[%to] {in_bounds = [true]} : vector<4xf32>, memref<?xf32>
  }
  return
}\
""")
            .function("f");
    float[] cells = {1, 2, 3, 4, 0, 0, 0, 0, 0, 0, 0, 0};
    copy.call(cells, 8, 1);
    assertThat(cells).endsWith(1, 2, 3, 4);
    assertThatThrownBy(() -> copy.call(cells, start, 1))
        .hasMessageContaining(":5:")
        .hasMessageContaining("index " + blamed + " is out of bounds for dimension 0, of size 12");
  }

  @ParameterizedTest
  @CsvSource({"1, 3", "70, 64", "131, 77"})
  void longColumnsAreSummedWhole(int rows, int columns) {
    ModuleOp module =
        Context.create()
            .parse(
"""
func.func @f(%x: memref<?x?xi32>, %sums: memref<?xi32>) {
  linalg.reduce { arith.addi } ins(%x : memref<?x?xi32>) outs(%sums : memref<?xi32>) dimensions = [0]
  return
}\
""");
    int[] x = new Random(rows).ints((long) rows * columns).toArray();
    int[] expected = new int[columns];
    IntStream.range(0, x.length).forEach(i -> expected[i % columns] += x[i]);
    int[] sums = new int[columns];
    Jit.compile(module).function("f").call(NdArray.of(x, rows, columns), sums);
    assertThat(sums).isEqualTo(expected);
    Pipeline.parse("auto-schedule").run(module);
    assertThat(
            module.findAll(FuncOp.class).stream()
                .filter(function -> function.name().contains("_lanes"))
                .map(Operation::toString))
        .singleElement()
        .asString()
        .contains("vector.transfer_write", "memref.store");
  }

  private static ModuleOp transpose(String source, String target, String permutation) {
    return Context.create()
        .parse(
"""
func.func @f(%%x: memref<%1$s>, %%y: memref<%2$s>) {
  linalg.transpose ins(%%x : memref<%1$s>) outs(%%y : memref<%2$s>) permutation = %3$s
  return
}\
"""
                .formatted(source, target, permutation));
  }

  @ParameterizedTest
  @CsvSource({"0, 2, 1", "2, 1, 0", "2, 0, 1", "1, 2, 0"})
  void aTransposeMovesWholeSquaresAndTheirEdges(int first, int second, int third) {
    int[] order = {first, second, third};
    ModuleOp module = transpose("?x?x?xi32", "?x?x?xi32", Arrays.toString(order));
    CompiledFunction function = Jit.compile(module).function("f");
    for (int[] shape :
        new int[][] {{2, 0, 9}, {3, 5, 7}, {8, 16, 8}, {9, 11, 267}, {259, 10, 17}}) {
      NdArray x = NdArray.of(IntStream.range(0, shape[0] * shape[1] * shape[2]).toArray(), shape);
      NdArray expected = x.transpose(order).copy();
      int[] y = new int[shape[0] * shape[1] * shape[2]];
      function.call(x, NdArray.of(y, expected.shape()));
      assertThat(y).isEqualTo(expected.data());
    }
    Pipeline.parse("auto-schedule").run(module);
    assertThat(module.toString()).contains("vector.shuffle");
  }

  @ParameterizedTest
  @CsvSource({
    "16x32xf32, 32x16xf32",
    "5x90000xf32, 90000x5xf32",
    "512x512xf16, 512x512xf16",
    "'512x512xf32, strided<[1024, 2]>', 512x512xf32"
  })
  void aTransposeThatIsSmallNarrowOrStridedStaysScalar(String source, String target) {
    ModuleOp module = transpose(source, target, "[1, 0]");
    Pipeline.parse("auto-schedule").run(module);
    assertThat(module.toString()).contains("memref.store").doesNotContain("vector.shuffle");
  }

  @Test
  void aContractionChecksThatItsOperandsFit() {
    String text =
        """
        func.func @main() {
          %large = arith.constant 64 : index
          %small = arith.constant 60 : index
          %a = memref.alloc(%large, %large) : memref<?x?xf32>
          %b = memref.alloc(%large, %large) : memref<?x?xf32>
          %c = memref.alloc(%large, %small) : memref<?x?xf32>
          linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
          return
        }\
        """;
    assertThatThrownBy(() -> Programs.output(text))
        .hasMessageContaining("dimension 1 of operand 2");
  }

  /** Gives the percentage of programs whose kernel, once scheduled, has each of some marks. */
  private static Map<String, Integer> compare(IntFunction<String> generator) {
    Map<String, Integer> counts = new HashMap<>();
    for (int seed = 0; seed < PROGRAMS; seed++) {
      String text = generator.apply(seed);
      ModuleOp module = Context.create().parse(text);
      String expected = output(module, false);
      assertThat(output(module, true).equals(expected))
          .as("the same elements from%n%s", text)
          .isTrue();
      // Narrower registers, as other machines have, make other tiles.
      Pipeline.parse(
              "auto-schedule{threads whole-program vector-bits=%s}".formatted(128 << seed % 3))
          .run(module);
      assertThat(output(module, false).equals(expected))
          .as("the same elements, scheduled ahead, from%n%s", text)
          .isTrue();
      String scheduled = module.toString();
      Stream.of("gemm_kernel", "_lanes", "scf.parallel")
          .forEach(mark -> counts.merge(mark, scheduled.contains(mark) ? 100 : 0, Integer::sum));
    }
    counts.replaceAll((_, count) -> count / PROGRAMS);
    return counts;
  }

  private static String output(ModuleOp module, boolean scheduled) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Jit.compile(module, JitOptions.standard().output(printed).scheduled(scheduled))
        .function("main")
        .call();
    return printed.toString(UTF_8);
  }
}
