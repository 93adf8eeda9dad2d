package org.mlir4j.jvm;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/** Passes that reshape loops and accesses keep what random programs print. */
class LoopRewritesTest {
  private static final int SEEDS = 24;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scf-for-loop-peeling",
        "scf-for-loop-peeling{skip-partial=false}",
        "scf-for-loop-peeling{peel-front=true}",
        "scf-for-to-while"
      })
  void splitsAndConvertsScfLoops(String pipeline) {
    check(pipeline, RangePrograms::scfNest, "scf.for");
    check(pipeline, RangePrograms::narrowLoop, "scf.for");
  }

  @Test
  void peelsOnlyTheInnerLevelsOfADeepNest() {
    ModuleOp module =
        Context.create()
            .parse(
                "func.func @f(%a: index, %b: index) {\n"
                    + Programs.repeat(40, "scf.for %i# = %a to %b step %a {")
                    + "vector.print %a : index"
                    + "}".repeat(40)
                    + "return }");
    Pipeline.parse("scf-for-loop-peeling{peel-front=true}").run(module);
    assertThat(module.findAll(PrintOp.class)).hasSize(1 << 10);
  }

  @Test
  void decidesMinimums() {
    check("scf-for-loop-canonicalization", RangePrograms::scfNest, "affine.min");
  }

  @Test
  void coalesces() {
    check("func.func(affine-loop-coalescing)", RangePrograms::scfNest, "scf.for");
    check("func.func(affine-loop-coalescing)", RangePrograms::affineBox, "affine.for");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "scf-forall-to-for",
        "scf-parallel-loop-tiling{parallel-loop-tile-sizes=2,3}",
        "scf-parallel-loop-tiling{parallel-loop-tile-sizes=3,2 no-min-max-bounds=true}"
      })
  void visitsEachPointOnce(String pipeline) {
    check(pipeline, RangePrograms::parallelBox, "step");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "affine-loop-unroll",
        "affine-loop-unroll{unroll-factor=-1 unroll-num-reps=2}",
        "affine-loop-unroll{unroll-factor=3 cleanup-unroll=true}",
        "affine-loop-unroll{unroll-factor=5 unroll-up-to-factor=true}",
        "affine-loop-unroll-jam{unroll-jam-factor=2}",
        "affine-loop-unroll-jam{unroll-jam-factor=3}"
      })
  void unrolls(String pipeline) {
    check(pipeline, RangePrograms::affineNest, "affine.store");
  }

  @Test
  void normalizes() {
    check(
        "func.func(affine-loop-normalize{promote-single-iter=true})",
        RangePrograms::affineNest,
        "affine.apply");
  }

  @Test
  void simplifiesSets() {
    check("func.func(affine-simplify-structures)", RangePrograms::affineNest, ">= 0");
  }

  @Test
  void seesThroughViewsAndLayouts() {
    check("fold-memref-alias-ops", RangePrograms::views, "memref.subview");
    check("normalize-memrefs", RangePrograms::views, "strided");
  }

  /** Also requires that the pass often changes how many times a word occurs. */
  private static void check(String pipeline, Function<RangePrograms, String> kind, String word) {
    int changed = 0;
    for (int seed = 0; seed < SEEDS; seed++) {
      ModuleOp module = Context.create().parse(kind.apply(new RangePrograms(seed)));
      String before = module.toString();
      String expected = Programs.output(module);
      Pipeline.parse(pipeline).run(module);
      String after = module.toString();
      assertThat(Programs.output(after)).as(before).isEqualTo(expected);
      changed += before.split(word, -1).length != after.split(word, -1).length ? 1 : 0;
    }
    assertThat(changed).as(pipeline).isGreaterThanOrEqualTo(SEEDS / 8);
  }
}
