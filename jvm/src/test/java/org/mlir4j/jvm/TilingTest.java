package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.linalg.script.Interpreter;
import org.mlir4j.linalg.script.NamedSequenceOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Tiled and fused ops compute every element as the whole ones do. */
class TilingTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 100);

  @Test
  void randomChains() {
    int tiled = 0;
    // The further seeds have threads without work, and a reduction over nothing.
    for (int seed :
        IntStream.concat(IntStream.range(0, PROGRAMS), IntStream.of(193, 831, 1273)).toArray()) {
      RandomTilings chain = new RandomTilings(seed);
      String program = chain.program();
      tiled += transformed(program, chain.script(), seed % 2 == 0).contains("slice") ? 1 : 0;
    }
    assertThat(tiled).isGreaterThan(PROGRAMS / 2);
  }

  @Test
  void softmax() {
    assertTiles("linalg.softmax dimension(1)", "5x4x3", "5x4x3", "2, 0, 2");
  }

  @Test
  void winogradTransforms() {
    assertTiles("linalg.winograd_filter_transform fmr(F_4_3)", "3x3x3x5", "6x6x5x3", "2, 0, 0, 2");
    assertTiles(
        "linalg.winograd_input_transform fmr(F_4_3)",
        "2x14x10x3",
        "6x6x3x2x2x3",
        "0, 0, 2, 1, 0, 0");
    assertTiles(
        "linalg.winograd_output_transform fmr(F_4_3)",
        "6x6x3x2x2x3",
        "2x12x8x3",
        "0, 0, 2, 0, 0, 2");
  }

  /** Tiles two loops of an op from one shape to another. */
  private static void assertTiles(String op, String from, String to, String sizes) {
    String program =
        """
        func.func @main() {
          %%in = arith.constant dense<"0x%s"> : tensor<FROMxf32>
          %%zero = arith.constant dense<0.0> : tensor<TOxf32>
          %%out = %s ins(%%in : tensor<FROMxf32>) outs(%%zero : tensor<TOxf32>) -> tensor<TOxf32>
          %%any = tensor.cast %%out : tensor<TOxf32> to tensor<*xf32>
          call @printMemrefF32(%%any) : (tensor<*xf32>) -> ()
          return
        }
        func.func private @printMemrefF32(tensor<*xf32>)\
        """
            .formatted(floats(from), op)
            .replace("FROM", from)
            .replace("TO", to);
    assertThat(
            transformed(
                program,
                """
                !op = !transform.any_op
                module attributes {transform.with_named_sequence} {
                  transform.named_sequence @main(%%root: !op) {
                    %%op = transform.structured.match interface{TilingInterface} in %%root : (!op) -> !op
                    transform.structured.tile_using_for %%op tile_sizes [%s] : (!op) -> (!op, !op, !op)
                    transform.yield
                  }
                }\
                """
                    .formatted(sizes),
                false))
        .contains("scf.for");
  }

  private static String floats(String shape) {
    int count =
        Arrays.stream(shape.split("x", -1)).mapToInt(Integer::parseInt).reduce(1, (a, b) -> a * b);
    return new Random(count)
        .ints(count, 0, 8)
        .mapToObj(
            value -> HexFormat.of().toHexDigits(Integer.reverseBytes(Float.floatToIntBits(value))))
        .collect(Collectors.joining());
  }

  /** Checks that a script keeps what a program prints, and returns what it made of the program. */
  static String transformed(String program, String script, boolean tidy) {
    Context context = Context.create();
    ModuleOp module = context.parse(program);
    String expected = output(module);
    assertThatCode(
            () -> {
              Interpreter.run(
                  requireNonNull(NamedSequenceOp.find(context.parse(script), "main")), module);
              module.verify();
              Pipeline.parse(tidy ? "canonicalize,cse" : "cse").run(module);
              assertThat(output(module)).isEqualTo(expected);
            })
        .as("%s%n%s", program, script)
        .doesNotThrowAnyException();
    return module.toString();
  }

  private static String output(ModuleOp module) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Jit.compile(module, JitOptions.standard().output(printed).scheduled(false))
        .function("main")
        .call();
    return printed.toString(UTF_8).replaceAll("base@.*sizes|strides.*data", "");
  }
}
