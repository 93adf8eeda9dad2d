package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodType;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.runtime.NdArray;

/** Calls between Java and compiled code. */
class BindingTest {
  private static final String KERNELS =
      """
      func.func @shift(%in: memref<?xf32>, %out: memref<?xf32>) {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %n = memref.dim %in, %c0 : memref<?xf32>
        scf.for %i = %c1 to %n step %c1 {
          %before = arith.subi %i, %c1 : index
          %x = memref.load %in[%before] : memref<?xf32>
          memref.store %x, %out[%i] : memref<?xf32>
        }
        return
      }
      func.func @twice(%t: tensor<?x3xi32>) -> tensor<?x3xi32> {
        %sum = linalg.add ins(%t, %t : tensor<?x3xi32>, tensor<?x3xi32>) outs(%t : tensor<?x3xi32>) -> tensor<?x3xi32>
        return %sum : tensor<?x3xi32>
      }
      func.func @table() -> tensor<2xi32> {
        %t = arith.constant dense<[1, 2]> : tensor<2xi32>
        return %t : tensor<2xi32>
      }
      func.func @split(%x: i64, %flag: i1) -> (i8, i1, index) {
        %low = arith.trunci %x : i64 to i8
        %at = arith.index_cast %x : i64 to index
        return %low, %flag, %at : i8, i1, index
      }
      memref.global "private" @calls : memref<i32> = dense<0>
      func.func @mark(%m: memref<2x2xi32>) {
        %c0 = arith.constant 0 : index
        %c1 = arith.constant 1 : index
        %one = arith.constant 1 : i32
        %calls = memref.get_global @calls : memref<i32>
        %old = memref.load %calls[] : memref<i32>
        %new = arith.addi %old, %one : i32
        memref.store %new, %calls[] : memref<i32>
        memref.store %new, %m[%c0, %c1] : memref<2x2xi32>
        return
      }
      """;

  record Parts(byte low, boolean flag, int at) {}

  interface Kernels {
    void shift(float[] in, float[] out);

    void shift(MemorySegment in, MemorySegment out);

    int[] twice(int[] values);

    NdArray twice(NdArray values);

    int[] table();

    Parts split(long x, boolean flag);

    void mark(NdArray matrix);

    void mark(MemorySegment matrix);
  }

  private static final Program PROGRAM = Programs.compile(KERNELS);
  private static final Kernels BOUND = PROGRAM.bind(Kernels.class);

  @Test
  void writesToTheCallersArray() {
    float[] out = new float[3];
    BOUND.shift(new float[] {1, 2, 3}, out);
    assertThat(out).containsExactly(0, 1, 2);
  }

  @Test
  void keepsTheOrderOfIterationsWhenArgumentsOverlap() {
    float[] both = new float[100_000];
    both[0] = 7;
    BOUND.shift(both, both);
    assertThat(both).containsOnly(7);
  }

  @Test
  void takesConfinedSegmentsThatOverlapOrNot() {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment in = arena.allocate(ValueLayout.JAVA_FLOAT, 1 << 19);
      MemorySegment out = arena.allocate(ValueLayout.JAVA_FLOAT, 1 << 19);
      in.set(ValueLayout.JAVA_FLOAT, 0, 7);
      BOUND.shift(in, out);
      assertThat(out.asSlice(0, 12).toArray(ValueLayout.JAVA_FLOAT)).containsExactly(0, 7, 0);
      BOUND.shift(in, in);
      assertThat(in.toArray(ValueLayout.JAVA_FLOAT)).containsOnly(7);
    }
  }

  @Test
  void refusesAClosedSegment() {
    MemorySegment closed;
    try (Arena arena = Arena.ofShared()) {
      closed = arena.allocate(16);
    }
    assertThatThrownBy(() -> BOUND.shift(closed, MemorySegment.ofArray(new float[4])))
        .isInstanceOf(MlirException.class)
        .hasMessageContaining("segment");
  }

  @Test
  void leavesATensorArgumentAsItIs() {
    int[] values = {1, 2, 3, 4, 5, 6};
    assertThat(BOUND.twice(values)).containsExactly(2, 4, 6, 8, 10, 12);
    assertThat(BOUND.twice(NdArray.of(values, 3, 2).transpose(1, 0)))
        .hasToString("[[2, 6, 10], [4, 8, 12]]");
    assertThat(values).containsExactly(1, 2, 3, 4, 5, 6);
  }

  @Test
  void givesACopyOfAConstant() {
    BOUND.table()[0] = 9;
    assertThat(BOUND.table()).containsExactly(1, 2);
  }

  @Test
  void givesSeveralResultsAsARecordOrAList() throws Throwable {
    assertThat(BOUND.split(255, true)).isEqualTo(new Parts((byte) -1, true, 255));
    assertThat(PROGRAM.function("split").handle().invoke(3L, false))
        .isEqualTo(List.of((byte) 3, false, 3L));
    assertThatThrownBy(() -> BOUND.split(1L << 40, true))
        .hasMessageContaining("does not fit an int");
  }

  @Test
  void copiesAViewThatTheTypeCannotShowAndSharesGlobals() {
    int[] cells = new int[4];
    BOUND.mark(NdArray.of(cells, 2, 2).transpose(1, 0));
    BOUND.mark(MemorySegment.ofArray(cells));
    assertThat(cells).containsExactly(0, 2, 1, 0);
  }

  @Test
  void namesTheArgumentThatDoesNotFit() {
    assertThatThrownBy(() -> BOUND.twice(new int[4]))
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll("argument 0 of @twice", "multiple of 3");
    assertThatThrownBy(() -> BOUND.twice(NdArray.of(new int[4], 2, 2)))
        .hasMessageContainingAll("tensor<?x3xi32>", "[2, 2]");
    assertThatThrownBy(() -> BOUND.twice(NdArray.of(new long[3], 1, 3)))
        .hasMessageContaining("long[]");
    assertThatThrownBy(() -> BOUND.shift(new float[1], null))
        .hasMessageContainingAll("argument 1", "null");
  }

  @Test
  void locatesAFault() {
    assertThatThrownBy(() -> BOUND.shift(new float[3], new float[2]))
        .isInstanceOf(MlirException.class)
        .hasMessageContainingAll(":8:", "out of bounds");
  }

  @Test
  void checksSignaturesWhenItBinds() {
    assertThatThrownBy(() -> PROGRAM.function("split").bind(LongUnaryOperator.class))
        .hasMessageContaining("2 arguments");
    assertThatThrownBy(() ->
            PROGRAM
                .function("shift")
                .handle(MethodType.methodType(void.class, float[].class, double[].class)))
        .hasMessageContainingAll("argument 1", "not double[]");
    assertThatThrownBy(() -> PROGRAM.bind(Runnable.class)).hasMessageContaining("@run");
    assertThatThrownBy(() -> PROGRAM.bind(String.class)).hasMessageContaining("not an interface");
  }

  @Test
  void callsFromManyThreads() {
    assertThat(
            IntStream.range(0, 64)
                .parallel()
                .map(n ->
                    IntStream.of(BOUND.twice(IntStream.generate(() -> n).limit(30_000).toArray()))
                            .sum()
                        - 60_000 * n))
        .containsOnly(0);
  }

  private static final String CALLER =
      """
      func.func private @lookup(i64) -> i64
      func.func private @fill(memref<2xi64>)
      func.func @f(%key: i64) -> i64 {
        %c1 = arith.constant 1 : index
        %m = memref.alloc() : memref<2xi64>
        call @fill(%m) : (memref<2xi64>) -> ()
        %filled = memref.load %m[%c1] : memref<2xi64>
        %found = call @lookup(%key) : (i64) -> i64
        %sum = arith.addi %found, %filled : i64
        return %sum : i64
      }
      """;

  interface Filler {
    void fill(NdArray target);
  }

  private static LongUnaryOperator caller(long[] table) {
    return Jit.compile(
            Context.create().parse(CALLER),
            JitOptions.standard()
                .link("lookup", LongUnaryOperator.class, key -> table[(int) key])
                .link(
                    "fill", Filler.class, target -> ((long[]) target.data())[target.cell(1)] = 100))
        .bind(LongUnaryOperator.class);
  }

  @Test
  void callsJavaAndPassesOnItsExceptions() {
    LongUnaryOperator f = caller(new long[] {5, 6});
    assertThat(f.applyAsLong(1)).isEqualTo(106);
    assertThatThrownBy(() -> f.applyAsLong(2)).isInstanceOf(ArrayIndexOutOfBoundsException.class);
  }

  @Test
  void isCollectedWhenDropped() {
    long[] table = {1};
    WeakReference<long[]> held = new WeakReference<>(table);
    assertThat(caller(table).applyAsLong(0)).isEqualTo(101);
    table = null;
    for (int tries = 0; tries < 20 && held.get() != null; tries++) {
      System.gc();
    }
    assertThat(held.get()).isNull();
  }

  @Test
  void copiesForAFunctionThatNeedsBytes() {
    Program program =
        Programs.compile(
            """
            func.func @f(%m: memref<1xf32>) -> index {
              %x = arith.constant 2.0 : f32
              linalg.fill ins(%x : f32) outs(%m : memref<1xf32>)
              %at = memref.extract_aligned_pointer_as_index %m : memref<1xf32> -> index
              return %at : index
            }\
            """);
    float[] cell = {1};
    assertThat(program.function("f").call(cell)).doesNotContain(0L);
    assertThat(cell).containsExactly(2);
  }
}
