package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mlir4j.jvm.Programs.repeat;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.jvm.code.Classes;

/**
 * Functions past the JVM's limits give the right result, from methods that the JIT will compile.
 */
class LargeFunctionTest {
  private static Object run(String body, int argument) {
    Program program =
        Programs.compile(
            "func.func @f(%v0: i32) -> i32 { %one = arith.constant 1 : i32  %zero = arith.constant 0 : i32\n"
                + body
                + "}");
    assertThat(program.largestMethod()).isLessThanOrEqualTo(Classes.LARGEST_COMPILED);
    return program.function("f").call(argument).getFirst();
  }

  @Test
  void manyValuesLiveAtOnce() {
    assertThat(
            run(
                repeat(5000, "%v~ = arith.addi %v#, %one : i32")
                    + "%s0 = arith.muli %v0, %zero : i32\n"
                    + repeat(5000, "%s~ = arith.addi %s#, %v# : i32")
                    + "return %s5000 : i32",
                2))
        .isEqualTo(5000 * 2 + 4999 * 5000 / 2);
  }

  @Test
  void aLongLoopBodyWithMemoryAndFloats() {
    String step =
        "%x# = memref.load %m[%i, %c0] : memref<?x?xf16>  %y# = arith.addf %x#, %h : f16  memref.store %y#, %m[%i, %c0] : memref<?x?xf16>  %w~ = arith.addi %w#, %one : i32";
    assertThat(
            run(
                "%c0 = index.constant 0  %c1 = index.constant 1  %n = arith.index_cast %v0 : i32 to index  %m = memref.alloc(%n, %n) : memref<?x?xf16>  %h = arith.sitofp %one : i32 to f16\n"
                    + "%r = scf.for %i = %c0 to %n step %c1 iter_args(%w0 = %zero) -> i32 {\n"
                    + repeat(1000, step)
                    + "scf.yield %w1000 : i32 }\n"
                    + "%e = memref.load %m[%c1, %c0] : memref<?x?xf16>  %k = arith.fptosi %e : f16 to i32  %s = arith.addi %r, %k : i32  return %s : i32",
                3))
        .isEqualTo(4000);
  }

  @Test
  void aLoopOfManyBlocks() {
    String block =
        "^b#(%a#: i32): %w# = arith.addi %a#, %one : i32  %c# = arith.cmpi slt, %w#, %v0 : i32  cf.cond_br %c#, ^b~(%w# : i32), ^end(%w# : i32)";
    assertThat(
            run(
                "cf.br ^b0(%zero : i32)\n"
                    + repeat(3000, block)
                    + "^b3000(%l: i32): cf.br ^b0(%l : i32)\n^end(%r: i32): return %r : i32",
                10_000))
        .isEqualTo(10_000);
  }

  @Test
  void deeplyNestedRegions() {
    assertThat(
            run(
                "%c = arith.cmpi sgt, %v0, %zero : i32\n%r = "
                    + repeat(3000, "scf.if %c -> i32 { %v~ = arith.addi %v#, %one : i32  %r# =")
                    + "arith.addi %v3000, %v0 : i32\n"
                    + IntStream.range(0, 3000)
                        .mapToObj(i ->
                            "scf.yield %r"
                                + (2999 - i)
                                + " : i32 } else { scf.yield %zero : i32 }\n")
                        .collect(Collectors.joining())
                    + "return %r : i32",
                5))
        .isEqualTo(3010);
  }

  @Test
  void moreArgumentsThanAMethodMayHave() {
    String parameters = repeat(300, "%a#: i64,") + "%last: i64";
    String call = "call @g(" + repeat(300, "%x,") + "%y) : (" + "i64, ".repeat(300) + "i64) -> i64";
    Program program =
        Programs.compile(
            "func.func @g("
                + parameters
                + ") -> i64 { %r = arith.subi %a299, %last : i64  return %r : i64 }\nfunc.func @f(%x: i64, %y: i64) -> i64 { %r = "
                + call
                + "  return %r : i64 }");
    assertThat(program.function("f").call(7, 2)).containsExactly(5L);
    assertThat(program.function("g").call(LongStream.rangeClosed(0, 300).boxed().toArray()))
        .containsExactly(-1L);
  }
}
