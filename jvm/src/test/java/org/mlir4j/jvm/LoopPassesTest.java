package org.mlir4j.jvm;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.mlir4j.dialects.arith.Arith;
import org.mlir4j.dialects.func.FuncOp;
import org.mlir4j.dialects.scf.ParallelOp;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Use;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * Each loop pass keeps every element that random nests compute, and changes a fair share of them.
 */
class LoopPassesTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 80);
  private static final String TEXT =
      RandomNests.HELPERS
          + IntStream.range(0, PROGRAMS)
              .mapToObj(RandomNests::program)
              .collect(Collectors.joining());
  private static final List<String> EXPECTED = outputs(Context.create().parse(TEXT));

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          '' | affine-parallelize | 50
          '' | affine-parallelize{parallel-reductions max-nested=2} | 50
          '' | affine-loop-tile{tile-size=3} | 50
          '' | affine-loop-tile{tile-sizes=2,4 separate} | 50
          '' | affine-loop-tile{cache-size=1} | 50
          '' | affine-scalrep | 25
          '' | affine-loop-invariant-code-motion | 15
          '' | affine-loop-fusion | 30
          '' | affine-loop-fusion{maximal} | 30
          '' | affine-loop-fusion{mode=sibling} | 10
          affine-loop-fusion{maximal} | affine-scalrep | 25
          affine-loop-tile{tile-size=2} | affine-loop-fusion | 10
          affine-loop-tile{tile-size=2} | affine-parallelize | 50
          affine-parallelize | affine-scalrep | 25
          inline,affine-parallelize{max-nested=1},lower-affine,canonicalize,cse | scf-parallel-loop-fusion | 10
          '' | affine-loop-unroll{unroll-factor=3} | 50
          '' | affine-loop-unroll{unroll-factor=-1} | 50
          '' | affine-loop-unroll-jam{unroll-jam-factor=2} | 25
          '' | affine-loop-normalize{promote-single-iter} | 50
          '' | affine-loop-coalescing | 10
          affine-loop-normalize | affine-simplify-structures | 25
          lower-affine | scf-for-to-while | 50
          lower-affine | scf-for-loop-peeling | 10
          lower-affine | scf-for-loop-peeling{peel-front} | 25
          affine-parallelize,lower-affine | scf-parallel-loop-tiling{parallel-loop-tile-sizes=3} | 50
          """)
  void keepsEveryElement(String preparation, String pass, int leastPercentChanged) {
    ModuleOp module = Context.create().parse(TEXT);
    Pipeline.parse(preparation).run(module);
    List<String> before = kernels(module);
    Pipeline.parse(pass).run(module);
    List<String> after = kernels(module);
    Pipeline.parse("lower-affine").run(module);
    module.findAll(ParallelOp.class).forEach(LoopPassesTest::reverse);
    List<String> actual = outputs(module);

    for (int i = 0; i < PROGRAMS; i++) {
      assertThat(actual.get(i).equals(EXPECTED.get(i)))
          .as("the same elements from%n%s%nwhich became%n%s", RandomNests.program(i), after.get(i))
          .isTrue();
    }
    long changed =
        IntStream.range(0, PROGRAMS).filter(i -> !before.get(i).equals(after.get(i))).count();
    assertThat(100 * changed / PROGRAMS)
        .as("percent changed")
        .isGreaterThanOrEqualTo(leastPercentChanged);
  }

  /** Runs a parallel loop backwards, so that a wrong claim of independence shows on one thread. */
  private static void reverse(ParallelOp loop) {
    for (int i = 0; i < loop.step().size(); i++) {
      Value index = loop.inductionVars().get(i);
      List<Use> uses = index.uses();
      Builder builder = Builder.before(loop.body().ops().getFirst());
      Value start = loop.lowerBound().get(i);
      Value end = Arith.subi(builder, loop.upperBound().get(i), Arith.constantIndex(builder, 1));
      Value last =
          Arith.subi(
              builder,
              end,
              Arith.remsi(builder, Arith.subi(builder, end, start), loop.step().get(i)));
      Value mirrored = Arith.subi(builder, last, Arith.subi(builder, index, start));
      uses.forEach(use -> use.set(mirrored));
    }
  }

  /** The text of each kernel and its caller. */
  private static List<String> kernels(ModuleOp module) {
    List<FuncOp> all = module.findAll(FuncOp.class);
    List<FuncOp> pairs = all.subList(all.size() - 2 * PROGRAMS, all.size());
    return IntStream.range(0, PROGRAMS)
        .mapToObj(i -> pairs.get(2 * i).deepCopy() + "\n" + pairs.get(2 * i + 1).deepCopy())
        .toList();
  }

  private static List<String> outputs(ModuleOp module) {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    Program program = Jit.compile(module, printed);
    List<String> outputs = new ArrayList<>();
    for (int i = 0; i < PROGRAMS; i++) {
      program.function("run" + i).call();
      outputs.add(printed.toString(UTF_8));
      assertThat(outputs.getLast()).hasLineCount(3 * 400);
      printed.reset();
    }
    return outputs;
  }
}
