package org.mlir4j.testing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Chunk;
import org.mlir4j.ir.text.ExpectedDiagnostics;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.rewrite.pass.Pipeline;

/**
 * One case of an MLIR test file. Cases are separated by {@code // -----}, and say in comments what
 * must hold:
 *
 * <ul>
 *   <li>{@code // PASSES: pipeline} is run on this case and the following ones;
 *   <li>the result meets the {@link FileCheck} comments, or is the input if the case says {@code //
 *       UNCHANGED};
 *   <li>diagnostics are as {@link ExpectedDiagnostics announced}.
 * </ul>
 *
 * <p>Every result must also read back unchanged, from its custom and from its generic form.
 *
 * {@snippet :
 * Stream<DynamicTest> cases() {
 *   return TestCase.in(Path.of("src/test/resources")).stream().map(each -> dynamicTest(each.name(), each::run));
 * }
 * }
 */
public record TestCase(Chunk chunk, String pipeline) {
  private static final Pattern PASSES = Pattern.compile("// PASSES:(.*)");

  /** The cases of a file, or of every {@code .mlir} file under a folder. */
  public static List<TestCase> in(Path path) {
    try (Stream<Path> files = Files.walk(path)) {
      return files
          .filter(file -> file.toString().endsWith(".mlir"))
          .sorted()
          .flatMap(file -> in(SourceFile.read(file)).stream())
          .toList();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The cases of a source. */
  public static List<TestCase> in(SourceFile source) {
    List<TestCase> cases = new ArrayList<>();
    String pipeline = "";
    for (Chunk chunk : Chunk.split(source, Chunk.MARKER)) {
      pipeline =
          PASSES
              .matcher(chunk.text())
              .results()
              .map(match -> match.group(1))
              .findFirst()
              .orElse(pipeline);
      cases.add(new TestCase(chunk, pipeline));
    }
    return cases;
  }

  /** The file and the line where the case starts. */
  public String name() {
    return chunk.source().name() + ":" + chunk.source().line(chunk.start());
  }

  /**
   * Runs the case in a new context that admits unknown dialects. It fails with an {@link
   * AssertionError}.
   */
  public void run() {
    run(Context.create().allowUnregistered(true));
  }

  /** Runs the case in a context. */
  public void run(Context context) {
    ExpectedDiagnostics expected = new ExpectedDiagnostics(context, chunk);
    context.onDiagnostic(expected::accept);
    ModuleOp module = null;
    String before = "";
    try {
      ModuleOp parsed = new FileParser(context, chunk).module();
      parsed.verify();
      before = parsed.toString();
      Pipeline.parse(pipeline).run(parsed);
      module = parsed;
    } catch (MlirException e) {
      expected.accept(e.diagnostic());
    }
    require(expected.mismatches().isEmpty(), expected.mismatches());
    if (module != null) {
      String after = module.toString();
      boolean unchanged = chunk.text().contains("// UNCHANGED");
      require(!unchanged || after.equals(before), "the IR changed, to\n" + after);
      require(
          check(after) > 0 || unchanged || pipeline.isBlank() || !expected.isEmpty(),
          "the case checks nothing");
      for (String form :
          List.of(
              after,
              new FilePrinter(PrintOptions.DEFAULT.generic(true)).print(module).toString())) {
        require(context.parse(form).toString().equals(after), "this does not read back:\n" + form);
      }
    }
  }

  private int check(String result) {
    try {
      return FileCheck.check(chunk.text(), result);
    } catch (AssertionError e) {
      throw new AssertionError(name() + ": " + e.getMessage(), e);
    }
  }

  private void require(boolean holds, Object problem) {
    if (!holds) {
      throw new AssertionError(name() + ": " + problem);
    }
  }
}
