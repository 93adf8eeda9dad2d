package org.mlir4j.jvm;

import static java.math.BigInteger.ONE;
import static java.math.BigInteger.ZERO;
import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Integer ops of many widths against {@link BigInteger}. */
class IntegerOpsTest {
  @ParameterizedTest
  @ValueSource(ints = {2, 7, 8, 16, 24, 32, 33, 63, 64, 65, 128, 200})
  void opsAgreeWithExactArithmetic(int width) {
    BigInteger modulus = ONE.shiftLeft(width);
    UnaryOperator<BigInteger> u = x -> x.mod(modulus);
    Map<String, BinaryOperator<BigInteger>> ops = new LinkedHashMap<>();
    ops.put("arith.addi %a, %b", BigInteger::add);
    ops.put("arith.subi %a, %b", BigInteger::subtract);
    ops.put("arith.muli %a, %b", BigInteger::multiply);
    ops.put("arith.xori %a, %b", BigInteger::xor);
    ops.put("arith.divsi %a, %b", BigInteger::divide);
    ops.put("arith.remsi %a, %b", BigInteger::remainder);
    ops.put("arith.divui %a, %b", (a, b) -> u.apply(a).divide(u.apply(b)));
    ops.put("arith.remui %a, %b", (a, b) -> u.apply(a).mod(u.apply(b)));
    ops.put("arith.floordivsi %a, %b", IntegerOpsTest::floor);
    ops.put("arith.ceildivsi %a, %b", (a, b) -> floor(a.negate(), b).negate());
    ops.put("arith.ceildivui %a, %b", (a, b) -> floor(u.apply(a).negate(), u.apply(b)).negate());
    ops.put("arith.maxsi %a, %b", BigInteger::max);
    ops.put("arith.minui %a, %b", (a, b) -> u.apply(a).min(u.apply(b)));
    ops.put("arith.shli %a, %s", (a, _) -> a.shiftLeft(width / 2));
    ops.put("arith.shrsi %a, %s", (a, _) -> a.shiftRight(width / 2));
    ops.put("arith.shrui %a, %s", (a, _) -> u.apply(a).shiftRight(width / 2));
    ops.put("math.absi %a", (a, _) -> a.abs());
    ops.put("math.ctlz %a", (a, _) -> BigInteger.valueOf(width - u.apply(a).bitLength()));
    ops.put(
        "math.cttz %a",
        (a, _) -> BigInteger.valueOf(a.signum() == 0 ? width : a.getLowestSetBit()));
    ops.put("math.ctpop %a", (a, _) -> BigInteger.valueOf(u.apply(a).bitCount()));
    ops.put("math.ipowi %a, %s", (a, _) -> a.pow(width / 2));
    Map<String, BinaryOperator<BigInteger>> bodies = new LinkedHashMap<>();
    ops.forEach((op, exact) -> bodies.put("%r = " + op + " : T", exact));
    bodies.put(
        "%l, %r = arith.mulsi_extended %a, %b : T", (a, b) -> a.multiply(b).shiftRight(width));
    bodies.put(
        "%l, %r = arith.mului_extended %a, %b : T",
        (a, b) -> u.apply(a).multiply(u.apply(b)).shiftRight(width));
    bodies.put(
        "%l, %c = arith.addui_extended %a, %b : T, i1  %r = arith.extui %c : i1 to T",
        (a, b) -> u.apply(a).add(u.apply(b)).shiftRight(width));
    bodies.put(
        "%c = arith.cmpi ule, %a, %b : T  %r = arith.extsi %c : i1 to T",
        (a, b) -> u.apply(a).compareTo(u.apply(b)) <= 0 ? ONE.negate() : ZERO);
    bodies.put(
        "%w = arith.extui %a : T to i300  %x = arith.muli %w, %w : i300  %r = arith.trunci %x : i300 to T",
        (a, _) -> a.multiply(a));

    Random random = new Random(width);
    UnaryOperator<BigInteger> signed =
        x -> u.apply(x.add(modulus.shiftRight(1))).subtract(modulus.shiftRight(1));
    List<BigInteger> samples =
        Stream.concat(
                Stream.of(
                    ZERO,
                    ONE,
                    ONE.negate(),
                    modulus.shiftRight(1),
                    modulus.shiftRight(1).subtract(ONE)),
                Stream.generate(() -> new BigInteger(1 + random.nextInt(width), random))
                    .limit(5)
                    .flatMap(x -> Stream.of(x, x.negate())))
            .map(signed)
            .toList();
    bodies.forEach((body, exact) -> {
      String text = "func.func @f(%a: T, %b: T, %s: T) -> T { " + body + "\nreturn %r : T }";
      CompiledFunction function = Programs.compile(text.replace("T", "i" + width)).function("f");
      for (BigInteger a : samples) {
        for (BigInteger b : samples) {
          if (b.signum() != 0) {
            assertThat(function.call(a, b, width / 2).getFirst())
                .as("%s of %s, %s", body, a, b)
                .hasToString(signed.apply(exact.apply(a, b)).toString());
          }
        }
      }
    });
  }

  private static BigInteger floor(BigInteger a, BigInteger b) {
    return b.signum() < 0 ? floor(a.negate(), b.negate()) : a.subtract(a.mod(b)).divide(b);
  }

  @Test
  void loweredIndexDivisionsAreRightAtTheEndsOfTheRange() {
    ModuleOp module =
        Context.create()
            .parse(
                """
                func.func @up(%a: index, %b: index) -> index {
                  %r = index.ceildivs %a, %b
                  return %r : index
                }
                func.func @down(%a: index, %b: index) -> index {
                  %r = index.floordivs %a, %b
                  return %r : index
                }
                """);
    Pipeline.parse("convert-to-llvm,reconcile-unrealized-casts").run(module);
    assertThat(module.toString()).doesNotContain("index.");
    Program program = Jit.compile(module);
    long[] values = {Long.MIN_VALUE, Long.MIN_VALUE + 1, -7, -2, -1, 0, 1, 2, 6, Long.MAX_VALUE};
    for (long a : values) {
      for (long b : values) {
        if (b != 0 && !(a == Long.MIN_VALUE && b == -1)) {
          assertThat(program.function("up").call(a, b))
              .as("%s / %s", a, b)
              .isEqualTo(List.of(Math.ceilDiv(a, b)));
          assertThat(program.function("down").call(a, b))
              .as("%s / %s", a, b)
              .isEqualTo(List.of(Math.floorDiv(a, b)));
        }
      }
    }
  }
}
