package org.mlir4j.cli;

import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.FilePrinter;
import org.mlir4j.ir.text.PrintOptions;
import org.mlir4j.pdl.pdll.Pdll;

/** {@code mlir4j pdll}: checks a PDLL file, and writes its patterns as pdl. */
record PdllCommand(Console console) {
  private static final Flag FORM =
      new Flag("x", "FORM", "What to write: mlir, which is the default");

  static final List<Flag> FLAGS = List.of(FORM, Includes.FOLDER, OptFlags.OUTPUT, OptFlags.HELP);

  void run(CommandLine line) {
    if (!line.text(FORM, "mlir").equals("mlir")) {
      throw MlirException.of(
          "-x takes mlir, not '%s'; 'opt --apply-patterns' runs the patterns", line.text(FORM, ""));
    }
    Context context = Main.newContext().allowUnregistered(true).onDiagnostic(console::report);
    ModuleOp patterns =
        Pdll.read(context, console.read(line.input()), Includes.of(line).folders()).module();
    FilePrinter text = new FilePrinter(PrintOptions.DEFAULT.locations(true)).print(patterns);
    new Destination(line.text(OptFlags.OUTPUT, "-"), console).write(text::writeTo);
  }
}
