package org.mlir4j.dialects;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.mlir4j.ir.Context;

/** The verifier gathers the users of symbols from every thread, and each for its own scope. */
class SymbolUsesTest {
  private static final int COUNT = 1000;

  static Stream<IntFunction<String>> callsOnLines() {
    return Stream.of(
        bad -> lines(bad, "func.func @f%d() { call @%s() : () -> () return }"),
        bad ->
            "func.func @f() { cf.br ^b0 "
                + lines(bad, "^b%d: call @%s() : () -> () cf.br ^end")
                + "^end: return }",
        bad ->
            lines(
                bad,
                "module @m%d { func.func private @g() func.func @f() { call @%s() : () -> () return } }"));
  }

  private static String lines(int bad, String format) {
    return IntStream.range(0, COUNT)
        .mapToObj(i -> format.formatted(i, i >= bad ? "outer" : "g") + "\n")
        .collect(Collectors.joining());
  }

  @ParameterizedTest
  @MethodSource("callsOnLines")
  void theFirstCallOfAMissingFunctionIsReported(IntFunction<String> calls) {
    Context context = Context.create().useThreads(4);
    String text = "func.func private @outer() module { func.func private @g() %s }";
    assertThat(context.parse(text.formatted(calls.apply(COUNT))).toString()).contains("call @g");
    assertThatThrownBy(() -> context.parse(text.formatted(calls.apply(700))))
        .hasMessageStartingWith("<string>:701:")
        .hasMessageContaining("outer");
  }
}
