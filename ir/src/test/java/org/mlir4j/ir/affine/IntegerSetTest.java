package org.mlir4j.ir.affine;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.affine.IntegerSet.Constraint;

class IntegerSetTest {
  private static final AffineExpr D0 = AffineExpr.dim(0);

  @Test
  void replacementKeepsTheKindOfEachConstraint() {
    Constraint lowerBound = new Constraint(D0.sub(AffineExpr.symbol(0)), false);
    IntegerSet set = IntegerSet.of(1, 1, List.of(lowerBound, new Constraint(D0, true)));
    assertThat(set).hasToString("(d0)[s0] : (d0 - s0 >= 0, d0 == 0)");
    assertThat(set.replace(List.of(), List.of(AffineExpr.constant(3)), 1, 0))
        .hasToString("(d0) : (d0 - 3 >= 0, d0 == 0)");
    assertThat(set.withMap(set.toMap())).isEqualTo(set).hasSameHashCodeAs(set);
  }

  @Test
  void emptyAndFullSetsHaveOneConstantConstraint() {
    assertThat(IntegerSet.empty(1, 0)).hasToString("(d0) : (1 == 0)");
    assertThat(IntegerSet.empty(1, 0).isCanonicalEmpty()).isTrue();
    assertThat(IntegerSet.of(0, 0, List.of())).hasToString("() : (0 == 0)");
    assertThat(IntegerSet.of(0, 0, List.of()).isCanonicalEmpty()).isFalse();
  }
}
