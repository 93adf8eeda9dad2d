package org.mlir4j.rewrite.pass;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.UnknownLocation;
import org.mlir4j.rewrite.SmallOps;

class PassManagerTest {
  private final ModuleOp module =
      SmallOps.context().parse("module @a {}\n\"x.op\"() : () -> ()\nmodule @b {}");

  @Test
  void aPipelineReadsBackFromItsText() {
    String text = "cse,any(canonicalize{top-down=false disable-patterns={a,b}},cse)";
    assertThat(Pipeline.parse(text)).hasToString(text);
  }

  @Test
  void mistakesAreNamed() {
    Map.of(
            "canonicalise",
            "canonicalize",
            "canonicalize{topdown=0}",
            "top-down",
            "canonicalize{max-iterations=x}",
            "must be an integer",
            "any(cse",
            "never closed")
        .forEach((text, message) ->
            assertThatThrownBy(() -> Pipeline.parse(text).run(module))
                .hasMessageContaining(message));
  }

  @Test
  void aNestedPassRunsOnEachIsolatedOp() {
    Set<String> seen = ConcurrentHashMap.newKeySet();
    Pipeline.empty()
        .nest("any", Pipeline.of((op, _) -> seen.add(((ModuleOp) op).name())))
        .run(module);
    assertThat(seen).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void theFirstFailureIsReportedWhateverTheThreads() {
    Pass failing =
        (op, _) -> {
          throw op.error("no");
        };
    assertThatThrownBy(() -> Pipeline.empty().nest("any", Pipeline.of(failing)).run(module))
        .hasMessageStartingWith("<string>:1:1");
  }

  @Test
  void anAnalysisLastsUntilAPassDropsIt() {
    AtomicInteger computed = new AtomicInteger();
    Pass drops = (_, context) -> context.analysis(Integer.class, _ -> computed.incrementAndGet());
    Pass keeps =
        (op, context) -> {
          drops.run(op, context);
          context.preserve(Integer.class);
        };
    Pipeline.of(keeps, keeps, drops, drops).run(module);
    assertThat(computed).hasValue(2);
  }

  @Test
  void aPassThatBreaksTheIrIsNamed() {
    Pipeline breaking =
        Pipeline.empty()
            .add(
                "twins", (_, _) -> module.body().append(module.body().ops().getFirst().deepCopy()));
    assertThatThrownBy(() -> breaking.run(module))
        .hasMessageContainingAll("defined twice", "after pass 'twins'");
  }

  @Test
  void stripDebugInfoForgetsEveryLocation() {
    ModuleOp nested =
        SmallOps.context()
            .parse("\"x.op\"() ({ ^bb0(%a: i8): \"x.end\"() : () -> () }) : () -> ()");
    Pipeline.parse("strip-debuginfo").run(nested);
    assertThat(nested.findAll(Operation.class))
        .allMatch(op -> op.location() instanceof UnknownLocation);
    assertThat(nested.body().terminator().regionAt(0).entry().argument(0).location())
        .isInstanceOf(UnknownLocation.class);
  }
}
