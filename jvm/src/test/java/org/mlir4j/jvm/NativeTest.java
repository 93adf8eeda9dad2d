package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.math.BigInteger;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;

/** The llvm dialect, native memory and calls into C. */
class NativeTest {
  private static final String PRELUDE =
      """
      llvm.func @strlen(!llvm.ptr) -> i64
      llvm.func @snprintf(!llvm.ptr, i64, !llvm.ptr, ...) -> i32
      llvm.func @qsort(!llvm.ptr, i64, i64, !llvm.ptr)
      llvm.func @ldiv(i64, i64) -> !llvm.struct<(i64, i64)>
      llvm.func @exit(i32)
      llvm.func @atexit(!llvm.ptr) -> i32
      llvm.func @printString(!llvm.ptr)
      llvm.mlir.global internal constant @pattern("%d %.1f %.2Lf\\00")
      llvm.mlir.global internal @numbers(dense<[3, 1, 2]> : tensor<3xi32>) : !llvm.array<3 x i32>
      llvm.func @order(%a: !llvm.ptr, %b: !llvm.ptr) -> i32 {
        %x = llvm.load %a : !llvm.ptr -> i32
        %y = llvm.load %b : !llvm.ptr -> i32
        %r = llvm.intr.scmp(%x, %y) : (i32, i32) -> i32
        llvm.return %r : i32
      }
      """;

  private static Object call(String body, Object... arguments) {
    return Programs.compile(PRELUDE + body).function("f").call(arguments).getFirst();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %r = llvm.intr.sadd.sat(%a, %b) : (i8, i8) -> i8 | 100 | 100 | 127
          %r = llvm.intr.ssub.sat(%a, %b) : (i8, i8) -> i8 | -100 | 100 | -128
          %r = llvm.intr.uadd.sat(%a, %b) : (i8, i8) -> i8 | 100 | 27 | 127
          %r = llvm.intr.usub.sat(%a, %b) : (i8, i8) -> i8 | 1 | 2 | 0
          %r = llvm.intr.ushl.sat(%a, %b) : (i8, i8) -> i8 | 64 | 2 | -1
          %r = llvm.intr.fshl(%a, %a, %b) : (i8, i8, i8) -> i8 | -127 | 9 | 3
          %r = llvm.intr.fshr(%a, %b, %b) : (i8, i8, i8) -> i8 | 1 | 8 | 8
          %r = llvm.intr.bitreverse(%a) : (i8) -> i8 | 3 | 0 | -64
          %r = llvm.intr.ucmp(%a, %b) : (i8, i8) -> i8 | -1 | 1 | 1
          %s = "llvm.intr.smul.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)> %o = llvm.extractvalue %s[1] : !llvm.struct<(i8, i1)> %r = llvm.zext %o : i1 to i8 | -16 | 8 | 0
          %s = "llvm.intr.smul.with.overflow"(%a, %b) : (i8, i8) -> !llvm.struct<(i8, i1)> %o = llvm.extractvalue %s[1] : !llvm.struct<(i8, i1)> %r = llvm.zext %o : i1 to i8 | 16 | 8 | 1
          %v = llvm.bitcast %a : i8 to vector<4xi2> %w = llvm.shufflevector %v, %v [3, 2, 5, 4] : vector<4xi2> %r = llvm.bitcast %w : vector<4xi2> to i8 | 27 | 0 | -28
          %v = llvm.mlir.constant(dense<2> : vector<20xi8>) : vector<20xi8> %w = llvm.insertelement %a, %v[%b : i8] : vector<20xi8> %r = "llvm.intr.vector.reduce.add"(%w) : (vector<20xi8>) -> i8 | 7 | 19 | 45
          %p = llvm.alloca %b x i8 : (i8) -> !llvm.ptr llvm.store %a, %p : i8, !llvm.ptr %o = llvm.atomicrmw nand %p, %b seq_cst : !llvm.ptr, i8 %r = llvm.load %p : !llvm.ptr -> i8 | 6 | 3 | -3
          """)
  void integerOps(String body, int a, int b, int expected) {
    assertThat(
            call("llvm.func @f(%a: i8, %b: i8) -> i8 { " + body + " llvm.return %r : i8 }", a, b))
        .isEqualTo(expected);
  }

  @Test
  @org.junit.jupiter.api.condition.EnabledIfSystemProperty(
      named = "os.arch",
      matches = "amd64|x86_64")
  void aVariadicCallPassesALongDouble() {
    assertThat(
            Programs.output(
                    PRELUDE
                        + """
                        llvm.func @main() {
                          %size = llvm.mlir.constant(32) : i64
                          %buffer = llvm.alloca %size x i8 : (i64) -> !llvm.ptr
                          %pattern = llvm.mlir.addressof @pattern : !llvm.ptr
                          %a = llvm.mlir.constant(-7 : i32) : i32
                          %b = llvm.mlir.constant(1.5) : f64
                          %c = llvm.mlir.constant(0.25 : f80) : f80
                          %n = llvm.call @snprintf(%buffer, %size, %pattern, %a, %b, %c) vararg(!llvm.func<i32 (ptr, i64, ptr, ...)>) : (!llvm.ptr, i64, !llvm.ptr, i32, f64, f80) -> i32
                          llvm.call @printString(%buffer) : (!llvm.ptr) -> ()
                          llvm.return
                        }\
                        """)
                .replace(',', '.'))
        .isEqualTo("-7 1.5 0.25");
  }

  private static final String SORT =
      """
      llvm.func @f() -> i32 {
        %numbers = llvm.mlir.addressof @numbers : !llvm.ptr
        %count = llvm.mlir.constant(3) : i64
        %size = llvm.mlir.constant(4) : i64
        %order = llvm.mlir.addressof @ORDER : !llvm.ptr
        llvm.call @qsort(%numbers, %count, %size, %order) : (!llvm.ptr, i64, i64, !llvm.ptr) -> ()
        %last = llvm.getelementptr %numbers[2] : (!llvm.ptr) -> !llvm.ptr, i32
        %r = llvm.call %order(%numbers, %last) : !llvm.ptr, (!llvm.ptr, !llvm.ptr) -> i32
        llvm.return %r : i32
      }
      """;

  @Test
  void cCallsBack() {
    assertThat(call(SORT.replace("ORDER", "order"))).isEqualTo(-1);
  }

  @Test
  void aFaultInACallbackDoesNotEndTheJvm() {
    assertThatThrownBy(() ->
            call(
                SORT.replace("ORDER", "broken")
                    + "llvm.func @broken(%a: !llvm.ptr, %b: !llvm.ptr) -> i32 { llvm.unreachable }"))
        .isInstanceOf(MlirException.class)
        .hasMessageContaining("unreachable op");
  }

  @Test
  void halvesOfWideArithmeticAgreeWithTheWhole() {
    Random random = new Random(1);
    for (String op :
        List.of(
            "add %p, %y",
            "sub %p, %y", "mul %p, %y", "xor %p, %y", "shl %p, %n", "lshr %p, %n", "ashr %p, %n")) {
      for (int distance : new int[] {0, 5, 64, 100}) {
        String body =
            "(%a: i64, %b: i64) -> R { %x = llvm.sext %a : i64 to i128 %y = llvm.zext %b : i64 to i128 %n = llvm.mlir.constant("
                + distance
                + " : i128) : i128 %p = llvm.mul %x, %y : i128 %r = llvm."
                + op
                + " : i128 ";
        Program program =
            Programs.compile(
                "llvm.func @whole"
                    + body.replace("R", "i128")
                    + "llvm.return %r : i128 } llvm.func @middle"
                    + body.replace("R", "i64")
                    + "llvm.br ^next(%r, %a : i128, i64) ^next(%w: i128, %unused: i64): %c = llvm.mlir.constant(32 : i128) : i128 %s = llvm.lshr %w, %c : i128 %t = llvm.trunc %s : i128 to i64 llvm.return %t : i64 }");
        for (int i = 0; i < 30; i++) {
          Object[] arguments = {random.nextLong(), random.nextLong()};
          assertThat(program.function("middle").call(arguments))
              .containsExactly(
                  ((BigInteger) program.function("whole").call(arguments).getFirst())
                      .shiftRight(32)
                      .longValue());
        }
      }
    }
  }

  @Test
  void aStructComesBackFromC() {
    assertThat(
            call(
                "llvm.func @f(%a: i64, %b: i64) -> i64 { %s = llvm.call @ldiv(%a, %b) : (i64, i64) -> !llvm.struct<(i64, i64)> %r = llvm.extractvalue %s[1] : !llvm.struct<(i64, i64)> llvm.return %r : i64 }",
                47, 10))
        .isEqualTo(7L);
  }

  @Test
  void anInitializerHoldsAddresses() {
    assertThat(
            call(
                """
                llvm.mlir.global internal @link() : !llvm.struct<(i8, ptr)> {
                  %pattern = llvm.mlir.addressof @pattern : !llvm.ptr
                  %inside = llvm.getelementptr %pattern[0, 3] : (!llvm.ptr) -> !llvm.ptr, !llvm.array<14 x i8>
                  %zero = llvm.mlir.zero : !llvm.struct<(i8, ptr)>
                  %whole = llvm.insertvalue %inside, %zero[1] : !llvm.struct<(i8, ptr)>
                  llvm.return %whole : !llvm.struct<(i8, ptr)>
                }
                llvm.func @f() -> i64 {
                  %link = llvm.mlir.addressof @link : !llvm.ptr
                  %whole = llvm.load %link : !llvm.ptr -> !llvm.struct<(i8, ptr)>
                  %text = llvm.extractvalue %whole[1] : !llvm.struct<(i8, ptr)>
                  %r = llvm.call @strlen(%text) : (!llvm.ptr) -> i64
                  llvm.return %r : i64
                }\
                """))
        .isEqualTo(10L);
  }

  @Test
  void exitRunsHandlersAndGivesTheStatus() {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Program program =
        Jit.compile(
            Context.create()
                .parse(
                    PRELUDE
                        + """
                        llvm.func @goodbye() {
                          %pattern = llvm.mlir.addressof @pattern : !llvm.ptr
                          llvm.call @printString(%pattern) : (!llvm.ptr) -> ()
                          llvm.return
                        }
                        llvm.func @main(%count: i32, %words: !llvm.ptr) -> i32 {
                          %goodbye = llvm.mlir.addressof @goodbye : !llvm.ptr
                          %0 = llvm.call @atexit(%goodbye) : (!llvm.ptr) -> i32
                          %name = llvm.load %words : !llvm.ptr -> !llvm.ptr
                          llvm.call @printString(%name) : (!llvm.ptr) -> ()
                          llvm.call @exit(%count) : (i32) -> ()
                          llvm.unreachable
                        }\
                        """),
            printed);
    assertThat(program.runMain(List.of("name ", "a", "b"))).isEqualTo(3);
    assertThat(printed.toString(UTF_8)).isEqualTo("name %d %.1f %.2Lf");
  }

  @Test
  void aMemrefHasAnAddressWhenOneIsTaken() {
    assertThat(
            call(
                """
                func.func @f(%x: i32) -> i32 {
                  %one = index.constant 1
                  %m = memref.alloc() : memref<2xi32>
                  %copy = memref.alloca() : memref<2xi32>
                  memref.store %x, %m[%one] : memref<2xi32>
                  memref.copy %m, %copy : memref<2xi32> to memref<2xi32>
                  memref.dealloc %m : memref<2xi32>
                  %address = memref.extract_aligned_pointer_as_index %copy : memref<2xi32> -> index
                  %bits = arith.index_cast %address : index to i64
                  %first = llvm.inttoptr %bits : i64 to !llvm.ptr
                  %second = llvm.getelementptr %first[1] : (!llvm.ptr) -> !llvm.ptr, i32
                  %r = llvm.load %second : !llvm.ptr -> i32
                  return %r : i32
                }\
                """,
                42))
        .isEqualTo(42);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          %p = llvm.mlir.zero : !llvm.ptr | null
          %p = llvm.alloca %n x i64 : (i64) -> !llvm.ptr | stack is full
          """)
  void faultsAreLocated(String pointer, String cause) {
    assertThatThrownBy(() ->
            call(
                "llvm.func @f(%n: i64) -> i8 { "
                    + pointer
                    + " %r = llvm.load volatile %p : !llvm.ptr -> i8 llvm.return %r : i8 }",
                1L << 30))
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll(":16:", cause);
  }
}
