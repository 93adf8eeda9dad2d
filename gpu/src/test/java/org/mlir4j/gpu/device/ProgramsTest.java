package org.mlir4j.gpu.device;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.mlir4j.ir.Context;
import org.mlir4j.jvm.Jit;
import org.mlir4j.jvm.JitOptions;

/**
 * Runs the programs under {@code src/test/resources/programs} on the host and on each device. Each
 * says what it prints, and may name its devices.
 */
class ProgramsTest {
  private static List<String> comments(String text, String label) {
    return text.lines()
        .filter(line -> line.startsWith("// " + label + ": "))
        .map(line -> line.substring(label.length() + 5))
        .toList();
  }

  @TestFactory
  Stream<DynamicTest> programs() throws IOException {
    List<DynamicTest> tests = new ArrayList<>();
    try (Stream<Path> files = Files.list(Path.of("src/test/resources/programs"))) {
      for (Path file : files.sorted().toList()) {
        String text = Files.readString(file);
        Stream.concat(Stream.of("cpu"), Devices.PRESENT.keySet().stream())
            .filter(device ->
                comments(text, "DEVICES").stream().allMatch(names -> names.contains(device)))
            .forEach(device ->
                tests.add(
                    DynamicTest.dynamicTest(
                        file.getFileName() + " on " + device,
                        () -> {
                          ByteArrayOutputStream output = new ByteArrayOutputStream();
                          var _ =
                              Jit.compile(
                                      Context.create().parse(file),
                                      JitOptions.standard()
                                          .output(output)
                                          .accelerator(Devices.PRESENT.get(device)))
                                  .function("main")
                                  .call();
                          assertThat(output.toString(UTF_8).lines())
                              .isNotEmpty()
                              .containsExactlyElementsOf(comments(text, "PRINTS"));
                        })));
      }
    }
    return tests.stream();
  }
}
