package org.mlir4j.benchmarks;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.rewrite.pass.Pipeline;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Reads a file in a new context, verifies, simplifies and prints it, as {@code opt} does. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 5, time = 1)
public class Simplify {
  /** The MLIR file. */
  @Param("examples/primes.mlir")
  public String file = "";

  private final Pipeline pipeline = Pipeline.parse("func.func(canonicalize,cse)");

  @Benchmark
  public void parseSimplifyAndPrint() throws IOException {
    ModuleOp module = Context.create().parse(Path.of(file));
    pipeline.run(module);
    new FilePrinter(PrintOptions.DEFAULT.verified(true).exclusive(true))
        .print(module)
        .writeTo(OutputStream.nullOutputStream());
  }
}
