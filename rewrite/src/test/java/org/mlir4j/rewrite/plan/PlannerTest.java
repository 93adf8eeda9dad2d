package org.mlir4j.rewrite.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mlir4j.rewrite.SmallOps.make;
import static org.mlir4j.rewrite.SmallOps.names;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.SmallOps;
import org.mlir4j.rewrite.conversion.Conversion;
import org.mlir4j.rewrite.conversion.ConversionTarget;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.rewrite.pass.PassContext;

class PlannerTest {
  /** Moves ops to another dialect, unless they are marked stubborn. */
  private record Move(String from, String to) implements Lowering {
    @Override
    public void run(Operation root, PassContext context) {
      new Conversion(new ConversionTarget().legalDialects(to))
          .addIf(
              "move",
              kind -> kind.dialectName().equals(from),
              (op, rewriter) ->
                  op.attribute("stubborn") != null
                      ? rewriter.decline("it is stubborn")
                      : rewriter.replace(op, make(rewriter, to + ".op", List.of(), List.of())))
          .partial(root, context);
    }

    @Override
    public boolean removes(Operation op) {
      return op.definition().dialectName().equals(from);
    }

    @Override
    public Set<String> produces() {
      return Set.of(to);
    }
  }

  private final Planner planner =
      new Planner("low", op -> op.definition().dialectName().equals("low"))
          .add("mid-to-other", new Move("mid", "other"))
          .add("mid-to-low", new Move("mid", "low"))
          .add("high-to-mid", new Move("high", "mid"));

  private static ModuleOp module(String... ops) {
    return SmallOps.context()
        .parse(Stream.of(ops).map(op -> op + " : () -> ()\n").collect(Collectors.joining()));
  }

  @Test
  void nothingRunsWhenAllIsAccepted() {
    assertThat(planner.run(module("\"low.op\"()")).isEmpty()).isTrue();
  }

  @Test
  void aPassRunsBeforeThoseItFeeds() {
    ModuleOp module = module("\"mid.op\"()", "\"high.op\"()");
    assertThat(planner.plan(module)).hasToString("high-to-mid,mid-to-low");
    assertThat(names(module)).containsExactly("mid.op", "high.op");
    assertThat(planner.run(module)).hasToString("high-to-mid,mid-to-low");
    assertThat(names(module)).containsExactly("low.op", "low.op");
  }

  @Test
  void aPreferredPassIsTaken() {
    planner.add("other-to-low", new Move("other", "low")).prefer("mid-to-other", "");
    assertThat(planner.plan(module("\"mid.op\"()"))).hasToString("mid-to-other,other-to-low");
  }

  @Test
  void aLeftoverSaysWhyEachPassLeftIt() {
    assertThatThrownBy(
            () -> planner.avoid("other").run(module("\"mid.op\"()", "\"mid.op\"() {stubborn}")))
        .hasMessageContainingAll(
            "<string>:2:1",
            "'mid-to-low' ran, but left it",
            "declined: it is stubborn",
            "'mid-to-other' would remove it, but produces other ops");
    assertThatThrownBy(() -> planner.run(module("\"odd.op\"()")))
        .hasMessageContainingAll("'odd.op'", "no pass lowers it");
  }

  @Test
  void aCheckNamesThePassThatWouldHelp() {
    assertThatThrownBy(() -> planner.check(module("\"high.op\"()")))
        .hasMessageContaining("pass 'high-to-mid' would remove it");
  }

  @Test
  void passesThatUndoEachOtherEnd() {
    planner.add("there", new Move("a", "b")).add("back", new Move("b", "a"));
    assertThatThrownBy(() -> planner.run(module("\"a.op\"()")))
        .hasMessageContaining("keep coming back");
  }
}
