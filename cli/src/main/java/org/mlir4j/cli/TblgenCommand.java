package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.TableGenDialects;
import org.mlir4j.ods.gap.Supplements;

/** {@code mlir4j tblgen}: reads a TableGen file, and writes something from its records. */
record TblgenCommand(Console console) {
  private static final Flag OUTPUT = new Flag("o", "FILE", "Where to write (standard output)");
  private static final Flag JSON = new Flag("dump-json", "", "Write every record as JSON");

  private static final Flag JAVA =
      new Flag(
          "gen-java", "", "Write the dialect as annotated Java, under the folder that -o names");
  private static final Flag PACKAGE = new Flag("package", "NAME", "The package of that Java");
  private static final Flag OVERWRITE =
      new Flag("overwrite", "", "Replace Java files that are there and differ");
  private static final Flag PAGE =
      new Flag("gen-dialect-doc", "", "Write the dialect's reference page, in Markdown");

  static final List<Flag> FLAGS =
      List.of(
          JSON,
          JAVA,
          PACKAGE,
          OVERWRITE,
          PAGE,
          Includes.FOLDER,
          Includes.MACRO,
          OUTPUT,
          OptFlags.HELP);

  void run(CommandLine line) {
    if (Stream.of(JSON, JAVA, PAGE).filter(line::isOn).count() != 1) {
      throw MlirException.of("say what to write: --dump-json, --gen-java or --gen-dialect-doc");
    }
    if (line.isOn(JAVA)
        && (line.text(PACKAGE, "").isEmpty() || line.text(OUTPUT, "-").equals("-"))) {
      throw MlirException.of("--gen-java needs --package=NAME and -o FOLDER");
    }
    Context context = Main.newContext().onDiagnostic(console::report);
    SourceFile source = console.read(line.input());
    Destination output = new Destination(line.text(OUTPUT, "-"), console);
    if (line.isOn(JSON)) {
      output.write(Includes.of(line).records(context, source)::writeJson);
      return;
    }
    TableGenDialects dialects = Includes.of(line).dialects(context, source, new Supplements());
    if (line.isOn(PAGE)) {
      output.write(dialects.toMarkdown());
      return;
    }
    writeJava(line, dialects.toJava(line.text(PACKAGE, "")));
    UserDialects.report(dialects.gaps(), line.input(), console);
  }

  /** Writes nothing if a file that may hold a user's edits is in the way. */
  private void writeJava(CommandLine line, Map<String, String> classes) {
    Path folder = Path.of(line.text(OUTPUT, ""), line.text(PACKAGE, "").split("\\.", -1));
    try {
      List<String> different = new ArrayList<>();
      for (Map.Entry<String, String> each : classes.entrySet()) {
        Path file = folder.resolve(each.getKey() + ".java");
        if (Files.exists(file)
            && !Arrays.equals(Files.readAllBytes(file), each.getValue().getBytes(UTF_8))) {
          different.add(each.getKey() + ".java");
        }
      }
      if (!different.isEmpty() && !line.isOn(OVERWRITE)) {
        throw MlirException.of(
            "nothing was written, as these in %s would be lost: %s; --overwrite replaces them",
            folder, String.join(", ", different));
      }
      Files.createDirectories(folder);
    } catch (IOException e) {
      throw MlirException.of("cannot write in %s: %s", folder, Destination.cause(e));
    }
    classes.forEach((name, text) ->
        new Destination(folder.resolve(name + ".java").toString(), console).write(text));
  }
}
