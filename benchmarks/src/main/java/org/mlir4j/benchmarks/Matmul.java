package org.mlir4j.benchmarks;

import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import org.mlir4j.ir.Context;
import org.mlir4j.jvm.Jit;
import org.mlir4j.runtime.NdArray;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** C += A B in f32, with sizes that the compiler does not know. It takes 2 M N K operations. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
@SuppressWarnings("NullAway.Init") // JMH sets the fields.
public class Matmul {
  /** The compiled function. */
  public interface Product {
    void add(NdArray a, NdArray b, NdArray c);
  }

  /** M x N x K. */
  @Param({"512x512x512", "1024x1024x1024", "383x421x509"})
  public String sizes;

  private final Product product =
      Jit.compile(
              Context.create()
                  .parse(
                      """
                      func.func @add(%a: memref<?x?xf32>, %b: memref<?x?xf32>, %c: memref<?x?xf32>) {
                        linalg.matmul ins(%a, %b : memref<?x?xf32>, memref<?x?xf32>) outs(%c : memref<?x?xf32>)
                        return
                      }\
                      """))
          .bind(Product.class);
  private NdArray a;
  private NdArray b;
  private NdArray c;

  @Setup
  public void fill() {
    int[] size = Arrays.stream(sizes.split("x", -1)).mapToInt(Integer::parseInt).toArray();
    a = matrix(size[0], size[2]);
    b = matrix(size[2], size[1]);
    c = matrix(size[0], size[1]);
  }

  private static NdArray matrix(int rows, int columns) {
    float[] cells = new float[rows * columns];
    Arrays.fill(cells, 0.001f);
    return NdArray.of(cells, rows, columns);
  }

  @Benchmark
  public void multiply() {
    product.add(a, b, c);
  }
}
