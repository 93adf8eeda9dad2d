package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class TutorialTest {
  @Test
  void quotesTheExampleAsItIs() throws IOException {
    StringBuilder sources = new StringBuilder();
    try (Stream<Path> files = Files.walk(Path.of("../examples/toy/src"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        sources.append(Files.readString(file));
      }
    }
    String code = squeezed(sources.toString());
    List<String> quotes =
        Pattern.compile("(?s)```java(.*?)```")
            .matcher(Files.readString(Path.of("../docs/tutorial.md")))
            .results()
            .map(match -> squeezed(match.group(1)))
            .toList();
    assertThat(quotes).isNotEmpty().allMatch(code::contains);
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }
}
