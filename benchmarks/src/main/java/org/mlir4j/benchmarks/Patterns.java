package org.mlir4j.benchmarks;

import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.pdl.engine.Natives;
import org.mlir4j.pdl.pdll.Pdll;
import org.mlir4j.rewrite.Pattern;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/**
 * The time to match one op against few or many patterns. Each op matches one, which changes
 * nothing.
 */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@Fork(value = 1, jvmArgsAppend = "-XX:TieredStopAtLevel=1")
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 3, time = 1)
public class Patterns {
  private static final int OPS = 10_000;

  @Param({"10", "1000"})
  public int count;

  /** What tells the patterns apart. With all but the first, they have one root op. */
  @Param({"root", "producer", "value", "attribute"})
  public String by = "";

  private final Context context = Context.create().allowUnregistered(true);
  private final Rewriter rewriter = new Rewriter(context);
  private List<Operation> ops = List.of();
  private List<Pattern> matchers = List.of();

  @Setup
  public void prepare() {
    String pattern =
        """
        Pattern => rewrite op<t.r%d>(op<t.p%d>.0, _: Value<type<"i32">>) {a%d = attr<"%d">} with {};
        """;
    String op =
        """
        %%v%5$d = "t.p%2$d"() : () -> i32
        "t.r%1$d"(%%v%5$d, %%v%5$d) {a%3$d = %4$d} : (i32, i32) -> ()
        """;
    SourceFile source = SourceFile.of("patterns.pdll", repeat(pattern, count));
    PatternSet patterns = Pdll.read(context, source, List.of()).patterns(new Natives());
    ops =
        context.parse(repeat(op, OPS)).body().ops().stream()
            .filter(each -> each.resultCount() == 0)
            .toList();
    matchers =
        ops.stream().map(each -> patterns.patternsFor(each.definition()).getFirst()).toList();
  }

  private String repeat(String format, int times) {
    return IntStream.range(0, times)
        .mapToObj(i ->
            format.formatted(
                pick("root", i), pick("producer", i), pick("attribute", i), pick("value", i), i))
        .collect(Collectors.joining());
  }

  private int pick(String part, int index) {
    return part.equals(by) ? index % count : 0;
  }

  @Benchmark
  @OperationsPerInvocation(OPS)
  public boolean match() {
    boolean all = true;
    for (int i = 0; i < OPS; i++) {
      all &= matchers.get(i).apply(ops.get(i), rewriter);
    }
    return all;
  }
}
