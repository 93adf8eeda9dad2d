package org.mlir4j.rewrite;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mlir4j.rewrite.SmallOps.make;
import static org.mlir4j.rewrite.SmallOps.names;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.attribute.UnitAttr;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.Pipeline;

class GreedyDriverTest {
  private final Context context = SmallOps.context();
  private final PatternSet patterns = new PatternSet();

  private void rename(String from, String to) {
    patterns.add(
        from,
        (op, rewriter) ->
            rewriter.replace(op, make(rewriter, to, op.allOperands(), op.resultTypes())));
  }

  private ModuleOp module(String... names) {
    return context.parse(
        Stream.of(names)
            .map(name -> "\"" + name + "\"() : () -> ()\n")
            .collect(Collectors.joining()));
  }

  @Test
  void patternsApplyToWhatOthersMake() {
    rename("x.b", "x.c");
    rename("x.a", "x.b");
    ModuleOp module = module("x.a", "x.other");
    assertThat(patterns.applyGreedily(module)).isTrue();
    assertThat(names(module)).containsExactly("x.c", "x.other");
    assertThat(patterns.applyGreedily(module)).isFalse();
  }

  @Test
  void deadOpsGoAndOthersFoldUnlessThatIsOff() {
    String text =
        """
        %a = "x.source"() : () -> i8
        %b = "t.pure"(%a) : (i8) -> i8
        %c = "t.pure"(%b) : (i8) -> i8
        %d = "t.same"(%a) : (i8) -> i8
        "x.sink"(%d) : (i8) -> ()
        """;
    ModuleOp module = context.parse(text);
    new GreedyDriver(patterns).fold(false).run(module);
    assertThat(names(module)).containsExactly("x.source", "t.same", "x.sink");
    patterns.applyGreedily(module);
    assertThat(names(module)).containsExactly("x.source", "x.sink");
  }

  @Test
  void theOrderAndTheLimitsAreKept() {
    rename("x.a", "x.b");
    for (boolean topDown : List.of(true, false)) {
      ModuleOp module = module("x.a", "x.a");
      assertThat(
              new GreedyDriver(patterns)
                  .topDown(topDown)
                  .maxRewrites(1)
                  .maxIterations(1)
                  .run(module)
                  .converged())
          .isFalse();
      assertThat(names(module).indexOf("x.b")).isEqualTo(topDown ? 0 : 1);
    }
  }

  @Test
  void aCycleIsNamed() {
    rename("x.a", "x.b");
    rename("x.b", "x.a");
    assertThatThrownBy(() -> patterns.applyGreedily(module("x.a")))
        .hasMessageContaining("keep applying: 'x.a', 'x.b'");
  }

  @Test
  void aPatternThatChangesAndThenFailsIsCaught() {
    patterns.add(
        "x.a",
        (op, rewriter) ->
            !rewriter.modify(op, () -> op.setAttribute("seen", UnitAttr.get(context))));
    assertThatThrownBy(() -> patterns.applyGreedily(module("x.a")))
        .hasMessageContaining("changed the IR and then reported failure");
  }

  @Test
  void aListenerHearsWhyAPatternDeclined() {
    List<String> heard = new ArrayList<>();
    patterns.add("x.a", (_, rewriter) -> rewriter.decline("not today"));
    new GreedyDriver(patterns)
        .listen(
            new RewriteListener() {
              @Override
              public void declined(Pattern pattern, Operation op, String reason) {
                heard.add(pattern.name() + ": " + reason);
              }
            })
        .run(module("x.a"));
    assertThat(heard).containsExactly("x.a: not today");
  }

  @Test
  void patternsAreTriedInTheOrderAddedWhetherNamedOrNot() {
    Function<String, Pattern> named = name -> Pattern.of(name, Operation.class, (_, _) -> false);
    patterns
        .add("x.a", named.apply("1"))
        .addIf(_ -> true, named.apply("2"))
        .add("x.b", named.apply("other"))
        .add("x.a", named.apply("3"));
    PatternSet all = new PatternSet().addAll(patterns).add("x.a", named.apply("4"));
    patterns.add("x.a", named.apply("late"));
    assertThat(all.patternsFor(context.catalog().op("x.a")))
        .extracting(Pattern::name)
        .containsExactly("1", "2", "3", "4");
  }

  @Test
  void inAPassAModuleIsDividedOnlyIfItsMembersStay() {
    rename("x.a", "x.b");
    Pass pass = (op, run) -> assertThat(patterns.applyGreedily(op, run)).isTrue();
    String members = "module { \"x.a\"() : () -> () }\n".repeat(200);
    for (String top : List.of("", "\"x.a\"() : () -> ()")) {
      ModuleOp module = context.useThreads(4).parse(members + top);
      Pipeline.parse("").add("rename", pass).run(module);
      assertThat(module.toString()).contains("x.b").doesNotContain("x.a");
    }
  }
}
