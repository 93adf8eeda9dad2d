package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mlir4j.ir.bytecode.BytecodeWriter;

/** The inputs that fuzzing starts from: the project's own test cases and examples. */
final class Seeds {
  private static final Pattern PASSES = Pattern.compile("// PASSES:(.*)");

  private Seeds() {}

  /** A program, and the passes that it was written to test. */
  record Seed(String text, String passes) {
    byte[] bytes() {
      return text.getBytes(UTF_8);
    }
  }

  static List<Seed> programs() {
    List<Seed> seeds = new ArrayList<>();
    for (String module : List.of("dialects", "linalg", "llvm", "fortran", "cli")) {
      for (String file : files(Path.of("..", module, "src/test/resources"), ".mlir")) {
        String passes = "";
        for (String part : file.split("// -----", -1)) {
          passes =
              PASSES
                  .matcher(part)
                  .results()
                  .map(match -> match.group(1))
                  .findFirst()
                  .orElse(passes);
          seeds.add(new Seed(part.replaceAll("(?m)^\\s*//.*", ""), passes));
        }
      }
    }
    return seeds;
  }

  static Stream<byte[]> text() {
    return programs().stream().map(Seed::bytes);
  }

  /** In each version of the format by turns. */
  static Stream<byte[]> bytecode() {
    Trials trials = new Trials();
    return text()
        .flatMap(text ->
            Stream.ofNullable(trials.read(text))
                .map(module ->
                    new BytecodeWriter()
                        .version(text.length % (BytecodeWriter.NEWEST_VERSION + 1))
                        .write(module)
                        .toByteArray()));
  }

  static Stream<byte[]> llvm() {
    Trials trials = new Trials();
    Stream<byte[]> exported =
        programs().stream()
            .filter(seed -> seed.text.contains("llvm."))
            .map(seed -> trials.read(seed.bytes()))
            .filter(Objects::nonNull)
            .map(Trials::export)
            .filter(text -> text.length > 0);
    return Stream.concat(
        files(Path.of("src/main/resources"), ".ll").stream().map(text -> text.getBytes(UTF_8)),
        exported);
  }

  private static List<String> files(Path folder, String ending) {
    try (Stream<Path> all = Files.walk(folder)) {
      List<String> texts = new ArrayList<>();
      for (Path file : all.filter(path -> path.toString().endsWith(ending)).sorted().toList()) {
        texts.add(Files.readString(file));
      }
      return texts;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
