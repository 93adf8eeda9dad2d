package org.mlir4j.benchmarks;

import java.util.concurrent.TimeUnit;
import java.util.function.LongBinaryOperator;
import org.mlir4j.ir.Context;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.Program;
import org.mlir4j.runtime.NdArray;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The cost of calling a function that does next to nothing. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
public class Calls {
  /** Copies the first element. */
  public interface Copy {
    void copy(float[] from, float[] to);
  }

  /** The same, on shaped arrays. */
  public interface ShapedCopy {
    void copy(NdArray from, NdArray to);
  }

  private final Program program =
      Jit.compile(
          Context.create()
              .parse(
                  """
                  func.func @add(%a: i64, %b: i64) -> i64 {
                    %sum = arith.addi %a, %b : i64
                    return %sum : i64
                  }
                  func.func @copy(%from: memref<?xf32>, %to: memref<?xf32>) {
                    %c0 = arith.constant 0 : index
                    %x = memref.load %from[%c0] : memref<?xf32>
                    memref.store %x, %to[%c0] : memref<?xf32>
                    return
                  }\
                  """));
  private final LongBinaryOperator add = program.function("add").bind(LongBinaryOperator.class);
  private final Copy copy = program.bind(Copy.class);
  private final ShapedCopy shapedCopy = program.bind(ShapedCopy.class);
  private final float[] from = new float[8];
  private final float[] to = new float[8];
  private final NdArray shapedFrom = NdArray.of(from, 8);
  private final NdArray shapedTo = NdArray.of(to, 8);
  private long count;

  @Benchmark
  public long numbers() {
    return add.applyAsLong(count++, 3);
  }

  @Benchmark
  public void arrays() {
    copy.copy(from, to);
  }

  @Benchmark
  public void shapedArrays() {
    shapedCopy.copy(shapedFrom, shapedTo);
  }
}
