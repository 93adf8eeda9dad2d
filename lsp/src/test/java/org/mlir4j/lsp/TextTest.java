package org.mlir4j.lsp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.junit.jupiter.api.Test;
import org.mlir4j.ir.location.SourceFile;

final class TextTest {
  private static final List<String> PIECES =
      List.of("", "a", "\n", "\r", "\r\n", "\u00e9", "\uD83D\uDE00", "b\nc");

  @Test
  void anEditedTextHasTheLinesOfAFreshOne() {
    Random random = new Random(1);
    Text text = new Text(SourceFile.of("a", ""));
    for (int i = 0; i < 2000; i++) {
      Position start = new Position(random.nextInt(8), random.nextInt(4));
      Position end = new Position(start.getLine() + (i % 3 == 0 ? 1 : 0), random.nextInt(4));
      text = text.replace(new Range(start, end), PIECES.get(random.nextInt(PIECES.size())));
      Text fresh = new Text(text.source());
      for (int offset = 0; offset <= text.bytes().length; offset++) {
        assertThat(text.position(offset)).isEqualTo(fresh.position(offset));
      }
    }
  }

  @Test
  void aStringTokenGoesOnPastAnEscapedQuote() {
    Text text = new Text(SourceFile.of("a", "\"a\\\"b\" c \"open\\\nd"));
    assertThat(text.token(0)).isEqualTo(text.range(0, 6));
    assertThat(text.token(9)).isEqualTo(text.range(9, 15));
  }
}
