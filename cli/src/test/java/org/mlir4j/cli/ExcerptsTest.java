package org.mlir4j.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each block of a page about an example project, but for its commands, is in that project. */
class ExcerptsTest {
  @ParameterizedTest
  @CsvSource({
    "../docs/tutorial.md, ../examples/toy",
    "../examples/embed/README.md, ../examples/embed"
  })
  void quotesTheExampleAsItIs(Path page, Path project) throws IOException {
    StringBuilder sources = new StringBuilder();
    try (Stream<Path> files = Files.walk(project)) {
      for (Path file : files.filter(each -> isSource(project.relativize(each))).toList()) {
        sources.append(Files.readString(file));
      }
    }
    String code = squeezed(sources.toString());
    List<String> quotes =
        Pattern.compile("(?s)```(\\w*)(.*?)```")
            .matcher(Files.readString(page))
            .results()
            .filter(match -> !match.group(1).equals("sh"))
            .map(match -> squeezed(match.group(2)))
            .toList();
    assertThat(quotes).isNotEmpty().allMatch(code::contains);
  }

  private static boolean isSource(Path file) {
    return !file.startsWith("target") && file.toString().matches(".*\\.(java|mlir|toy)");
  }

  private static String squeezed(String text) {
    return text.replaceAll("\\s+", " ").strip();
  }
}
