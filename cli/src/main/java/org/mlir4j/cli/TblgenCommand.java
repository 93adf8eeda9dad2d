package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ods.tablegen.Records;

/** {@code mlir4j tblgen}: reads a TableGen file, and writes something from its records. */
record TblgenCommand(Console console) {
  private static final Flag OUTPUT = new Flag("o", "FILE", "Where to write (standard output)");
  private static final Flag JSON = new Flag("dump-json", "", "Write every record as JSON");

  void run(List<String> arguments) {
    CommandLine line =
        new CommandLine(
            List.of(JSON, Includes.FOLDER, Includes.MACRO, OUTPUT, OptFlags.HELP), arguments);
    if (line.has(OptFlags.HELP)) {
      console.print(
          "Usage: mlir4j tblgen [FLAGS] [FILE]\n\nReads TableGen from the file or standard input.\n\nFlags:\n"
              + line.help());
      return;
    }
    if (!line.others().isEmpty()) {
      throw line.unknown(line.others().getFirst(), List.of());
    }
    if (!line.isOn(JSON)) {
      throw MlirException.of("say what to write, as with --dump-json");
    }
    Records records =
        Includes.read(
            line, Main.newContext().onDiagnostic(console::report), console.read(line.input()));
    new Destination(line.text(OUTPUT, "-"), console)
        .write(stream -> stream.write(records.toJson().getBytes(UTF_8)));
  }
}
