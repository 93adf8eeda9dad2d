package org.mlir4j.ir.affine;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.BitSet;
import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;

class AffineMapTest {
  private static final AffineExpr D0 = AffineExpr.dim(0);
  private static final AffineExpr D1 = AffineExpr.dim(1);
  private static final AffineExpr S0 = AffineExpr.symbol(0);

  @Test
  void refusesInputsItDoesNotHave() {
    assertThatThrownBy(() -> AffineMap.of(1, 0, D1)).hasMessageContaining("uses d1");
    assertThatThrownBy(() -> AffineMap.permutation(0, 0)).hasMessageContaining("not a permutation");
  }

  @Test
  void invertsPermutations() {
    AffineMap map = AffineMap.permutation(2, 0, 1);
    assertThat(map.isIdentity()).isFalse();
    assertThat(requireNonNull(map.inversePermutation()).compose(map))
        .isEqualTo(AffineMap.identity(3));
    AffineMap projection = map.slice(0, 2);
    assertThat(projection.isProjectedPermutation()).isTrue();
    assertThat(projection.isPermutation()).isFalse();
    assertThat(projection.inversePermutation()).isNull();
    assertThat(projection.inverseWithZeros()).hasToString("(d0, d1) -> (d1, 0, d0)");
  }

  @Test
  void compositionKeepsSymbolsApart() {
    AffineMap composed = AffineMap.of(1, 1, D0.add(S0)).compose(AffineMap.of(2, 1, D1.mul(S0)));
    assertThat(composed).hasToString("(d0, d1)[s0, s1] -> (d1 * s1 + s0)");
    assertThat(composed.evaluate(0, 2, 3, 4)).containsExactly(11);
  }

  @Test
  void foldsOnlyResultsThatHaveAValue() {
    AffineMap map = AffineMap.of(1, 1, S0.add(2), D0.add(S0), S0.mod(S0));
    assertThat(map.partialConstantFold(List.of(OptionalLong.empty(), OptionalLong.of(0))))
        .hasToString("(d0)[s0] -> (2, d0 + s0, s0 mod s0)");
    assertThat(map.evaluate(1, 0)).isNull();
  }

  @Test
  void dropsDuplicateResultsAndUnusedInputs() {
    AffineMap map = AffineMap.of(2, 1, D1, S0, D1).withoutDuplicateResults();
    BitSet unused = map.usedInputs();
    unused.flip(0, map.inputCount());
    assertThat(map.withoutInputs(unused)).hasToString("(d0)[s0] -> (d0, s0)");
  }
}
