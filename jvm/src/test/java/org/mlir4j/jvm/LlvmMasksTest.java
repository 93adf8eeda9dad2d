package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Masked reads and writes of native memory, for vectors that are short and long. */
class LlvmMasksTest {
  /** The value of {@code %length}. */
  private static final int LENGTH = 3;

  /**
   * Memory holds 100, 101 and so on, {@code %x} holds 1, 2 and so on, and the even lanes are on.
   * The pointers of the others are null. It prints {@code %r} and the memory.
   */
  private static List<Integer> run(int lanes, String op) {
    String text =
"""
llvm.mlir.global internal @cells(dense<CELLS> : tensor<ALLxi32>) : !llvm.array<ALL x i32>
func.func @main() {
  %p = llvm.mlir.addressof @cells : !llvm.ptr
  %x = llvm.mlir.constant(dense<VALUES> : V) : V
  %on = llvm.mlir.constant(dense<MASK> : M) : M
  %backward = llvm.mlir.constant(dense<BACKWARD> : V) : V
  %length = llvm.mlir.constant(3 : i32) : i32
  %stride = llvm.mlir.constant(8 : i64) : i64
  %all = llvm.getelementptr %p[%backward] : (!llvm.ptr, V) -> P, i32
  %null = llvm.mlir.zero : P
  %each = llvm.select %on, %all, %null : M, P
  OP
  %after = llvm.load %p : !llvm.ptr -> vector<ALLxi32>
  vector.print SHOWN
  return
}
"""
            .replace("OP", op)
            .replace("SHOWN", op.startsWith("%r") ? "%r : V" : "%after : vector<ALLxi32>")
            .replace("CELLS", list(2 * lanes, i -> 100 + i))
            .replace("VALUES", list(lanes, i -> i + 1))
            .replace("MASK", list(lanes, i -> i % 2 == 0))
            .replace("BACKWARD", list(lanes, i -> lanes - 1 - i))
            .replace("ALL", Integer.toString(2 * lanes))
            .replaceAll("\\bV\\b", "vector<" + lanes + "xi32>")
            .replaceAll("\\bM\\b", "vector<" + lanes + "xi1>")
            .replaceAll("\\bP\\b", "vector<" + lanes + "x!llvm.ptr>");
    return Pattern.compile("\\d+")
        .matcher(Programs.output(text))
        .results()
        .map(found -> Integer.valueOf(found.group()))
        .toList();
  }

  private static String list(int count, IntFunction<Object> element) {
    return IntStream.range(0, count).mapToObj(element).toList().toString();
  }

  private static void checkRead(int lanes, IntUnaryOperator cell, String op) {
    assertThat(run(lanes, "%r = " + op))
        .isEqualTo(
            IntStream.range(0, lanes)
                .mapToObj(i -> i % 2 == 0 ? 100 + cell.applyAsInt(i) : i + 1)
                .toList());
  }

  private static void checkWrite(int lanes, int length, IntUnaryOperator cell, String op) {
    Integer[] expected = IntStream.range(100, 100 + 2 * lanes).boxed().toArray(Integer[]::new);
    for (int i = 0; i < length; i += 2) {
      expected[cell.applyAsInt(i)] = i + 1;
    }
    assertThat(run(lanes, op)).containsExactly(expected);
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 20})
  void lanesThatAreOffPassThrough(int lanes) {
    checkRead(
        lanes,
        i -> i,
        "llvm.intr.masked.load %p, %on, %x {alignment = 4 : i32} : (!llvm.ptr, M, V) -> V");
    checkRead(
        lanes,
        i -> lanes - 1 - i,
        "llvm.intr.masked.gather %each, %on, %x {alignment = 4 : i32} : (P, M, V) -> V");
    checkRead(
        lanes, i -> i / 2, "\"llvm.intr.masked.expandload\"(%p, %on, %x) : (!llvm.ptr, M, V) -> V");
  }

  @ParameterizedTest
  @ValueSource(ints = {6, 20})
  void lanesThatAreOffAreNotWritten(int lanes) {
    checkWrite(
        lanes,
        lanes,
        i -> i,
        "llvm.intr.masked.store %x, %p, %on {alignment = 4 : i32} : V, M into !llvm.ptr");
    checkWrite(
        lanes,
        lanes,
        i -> lanes - 1 - i,
        "llvm.intr.masked.scatter %x, %each, %on {alignment = 4 : i32} : V, M into P");
    checkWrite(
        lanes,
        lanes,
        i -> i / 2,
        "\"llvm.intr.masked.compressstore\"(%x, %p, %on) : (V, !llvm.ptr, M) -> ()");
    checkWrite(
        lanes,
        LENGTH,
        i -> i,
        "\"llvm.intr.vp.store\"(%x, %p, %on, %length) : (V, !llvm.ptr, M, i32) -> ()");
    checkWrite(
        lanes,
        LENGTH,
        i -> 2 * i,
        "\"llvm.intr.experimental.vp.strided.store\"(%x, %p, %stride, %on, %length) : (V, !llvm.ptr, i64, M, i32) -> ()");
  }

  @Test
  void aLoadWithALengthGivesTheLanesThatAreOn() {
    List<Integer> plain =
        run(6, "%r = \"llvm.intr.vp.load\"(%p, %on, %length) : (!llvm.ptr, M, i32) -> V");
    List<Integer> strided =
        run(
            6,
            "%r = \"llvm.intr.experimental.vp.strided.load\"(%p, %stride, %on, %length) : (!llvm.ptr, i64, M, i32) -> V");
    assertThat(List.of(plain.get(0), plain.get(2), strided.get(0), strided.get(2)))
        .containsExactly(100, 102, 100, 104);
  }

  @Test
  void aNullPointerThatIsOnIsAFault() {
    assertThatThrownBy(() ->
            run(6, "%r = llvm.intr.masked.gather %null, %on {alignment = 4 : i32} : (P, M) -> V"))
        .hasMessageContaining("the pointer is null");
  }
}
