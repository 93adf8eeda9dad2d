package org.mlir4j.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FileCheckTest {
  private static final String TEXT = "%a = load  %m\n%b = add %a, %a\nreturn %b\n";

  private static int check(String lines) {
    return FileCheck.check("// " + lines.replace("; ", "\n// "), TEXT);
  }

  @Test
  void countsTheChecksThatHold() {
    assertThat(
            check(
                "CHECK: [[A:%\\w+]] = load %m; CHECK-NEXT: add [[A]]; CHECK-SAME: {{%.}}; CHECK-NOT: load"))
        .isEqualTo(4);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          CHECK: add; CHECK: load | CHECK: load
          CHECK: load; CHECK-NEXT: return | CHECK-NEXT: return
          CHECK: load; CHECK-SAME: add | CHECK-SAME: add
          CHECK: load; CHECK-NOT: add; CHECK: return | CHECK-NOT: add
          CHECK: [[A:%.]] = load; CHECK: return [[A]] | CHECK: return [[A]]
          CHECK: return [[B]] | no earlier check defines [[B]]
          CHECK: {{(}} | malformed
          CHECK-COUNT-2: add | no directive CHECK-COUNT-2
          """)
  void namesTheCheckThatFails(String lines, String cause) {
    assertThatThrownBy(() -> check(lines))
        .isInstanceOf(AssertionError.class)
        .hasMessageContaining(cause);
  }
}
