package org.mlir4j.cli;

import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;

/**
 * The user's command that tells whether a candidate is still of interest. It is run with no shell,
 * on a file of the input's name in a folder of its own.
 */
final class TestCommand implements AutoCloseable {
  private static final String PLACE = "{}";

  private final Path folder;
  private final Path file;
  private final List<String> words;

  /** A candidate may make the command run for ever. */
  private long patience = Long.MAX_VALUE;

  TestCommand(List<String> given, String input) {
    try {
      folder = Files.createTempDirectory("mlir4j-reduce");
    } catch (IOException e) {
      throw MlirException.of("cannot make a temporary folder: %s", Destination.cause(e));
    }
    // The name may end up inside a shell's command, so it has nothing that a shell reads.
    file =
        folder.resolve(
            input.equals("-")
                ? "input.mlir"
                : new File(input).getName().replaceAll("[^\\w.-]", "_"));
    words = new ArrayList<>(given);
    if (given.stream().noneMatch(word -> word.contains(PLACE))) {
      words.add(PLACE);
    }
    words.replaceAll(word -> word.replace(PLACE, file.toString()));
  }

  /**
   * Fails unless the command holds of the whole input. Later runs may take ten times as long, and
   * some seconds.
   */
  void require(Destination.Content input) {
    long start = System.nanoTime();
    if (!holds(input)) {
      throw MlirException.of("the command does not exit with 0 on the input, as mlir4j prints it");
    }
    patience = 10 * (System.nanoTime() - start) + TimeUnit.SECONDS.toNanos(5);
  }

  boolean holds(Destination.Content candidate) {
    try {
      try (OutputStream stream = Files.newOutputStream(file)) {
        candidate.writeTo(stream);
      }
      Process process =
          new ProcessBuilder(words)
              .redirectErrorStream(true)
              .redirectOutput(ProcessBuilder.Redirect.DISCARD)
              .start();
      process.getOutputStream().close();
      if (process.waitFor(patience, TimeUnit.NANOSECONDS)) {
        return process.exitValue() == 0;
      }
      process.descendants().forEach(ProcessHandle::destroyForcibly);
      process.destroyForcibly();
      return false;
    } catch (IOException e) {
      throw MlirException.of(
          "cannot run '%s': %s",
          words.getFirst(), Objects.requireNonNullElse(e.getCause(), e).getMessage());
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      throw MlirException.of("the command was interrupted");
    }
  }

  @Override
  public void close() {
    try (Stream<Path> left = Files.walk(folder)) {
      left.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
    } catch (IOException e) {
      throw MlirException.of("cannot remove %s: %s", folder, Destination.cause(e));
    }
  }
}
