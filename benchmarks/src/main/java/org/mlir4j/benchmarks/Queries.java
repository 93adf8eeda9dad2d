package org.mlir4j.benchmarks;

import com.example.embed.Query;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The example's filter and sum: to compile, to run on a million rows, and as a Java loop. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Fork(1)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 5, time = 1)
public class Queries {
  private static final int ROWS = 1_000_000;

  private final Random random = new Random(1);
  private final double[] price = random.doubles(ROWS, 1, 100).toArray();
  private final double[] discount = random.doubles(ROWS, 0, 0.1).toArray();
  private final double[] quantity = random.doubles(ROWS, 1, 50).toArray();
  private final Query revenue = revenue();

  private static Query revenue() {
    return Query.sum("price * (1 - discount)", "discount >= 0.05 and quantity < 24");
  }

  @Benchmark
  public Query compile() {
    return revenue();
  }

  @Benchmark
  public double run() {
    return revenue.run(price, discount, quantity);
  }

  @Benchmark
  public double runInJava() {
    double total = 0;
    for (int i = 0; i < ROWS; i++) {
      if (discount[i] >= 0.05 && quantity[i] < 24) {
        total += price[i] * (1 - discount[i]);
      }
    }
    return total;
  }
}
