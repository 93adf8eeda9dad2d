package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.Nesting;
import org.mlir4j.rewrite.pass.Pipeline;

/** Damaged input is refused or handled. {@code -Dmutants=N} makes the run so many times as long. */
class MutationTest {
  private static final int ROUNDS = Integer.getInteger("mutants", 1);

  private final Trials trials = new Trials();

  /** Each seed has its own random numbers, so that a new test case changes no other's mutants. */
  private static Mutator mutatorFor(byte[] seed) {
    return new Mutator(new Random(Arrays.hashCode(seed)));
  }

  private static boolean survives(byte[] input, String action, Predicate<byte[]> trial) {
    try {
      return trial.test(input);
    } catch (RuntimeException e) {
      throw new AssertionError(action + " fails on:\n" + new String(input, UTF_8), e);
    }
  }

  /** How many damaged copies of the seeds are still valid. */
  private static int damage(Stream<byte[]> seeds, int copies, Predicate<byte[]> trial) {
    return Nesting.callOnLargeStack(() ->
        seeds
            .mapToInt(seed -> {
              Mutator mutator = mutatorFor(seed);
              return (int)
                  IntStream.range(0, copies * ROUNDS)
                      .filter(_ -> survives(mutator.mutate(seed), "reading", trial))
                      .count();
            })
            .sum());
  }

  @Test
  void text() {
    assertThat(damage(Seeds.text().filter(seed -> seed.length > 0), 2, trials::mlir)).isPositive();
  }

  @Test
  void bytecode() {
    assertThat(damage(Seeds.bytecode(), 4, trials::mlir)).isPositive();
  }

  @Test
  void llvm() {
    assertThat(damage(Seeds.llvm(), 30, trials::llvm)).isPositive();
  }

  @Test
  void passesTakeWhateverVerifies() {
    assertThat(
            Nesting.callOnLargeStack(
                () -> Seeds.programs().stream().mapToInt(this::runOnMutants).sum()))
        .isGreaterThan(100);
  }

  private int runOnMutants(Seeds.Seed seed) {
    Mutator mutator = mutatorFor(seed.bytes());
    List<String> all = trials.context().catalog().names("pass");
    int valid = 0;
    for (int i = 0; i < 2 * ROUNDS; i++) {
      byte[] mutant = mutator.mutate(seed.text()).getBytes(UTF_8);
      if (survives(mutant, "reading", trials::mlir)) {
        valid++;
        for (String passes :
            List.of(
                seed.passes(),
                i == 0 ? "canonicalize" : i == 1 ? "convert-to-llvm" : mutator.pick(all))) {
          survives(mutant, passes, input -> trials.passes(input, Pipeline.parse(passes)));
        }
      }
    }
    return valid;
  }
}
