package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Path;
import java.util.Optional;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;

/** The standard streams of a command. */
record Console(InputStream in, OutputStream out, OutputStream err) {
  /** The file of this name, or standard input for a dash. */
  SourceFile read(String name) {
    try {
      return name.equals("-")
          ? new SourceFile("<stdin>", in.readAllBytes())
          : SourceFile.read(Path.of(name));
    } catch (IOException e) {
      throw MlirException.of("cannot read standard input: %s", e.getMessage());
    }
  }

  void print(String text) {
    new Destination("-", this).write(text);
  }

  /** Whether a person sits at the process's standard input and output. */
  static boolean isTerminal() {
    return Optional.ofNullable(System.console()).filter(java.io.Console::isTerminal).isPresent();
  }

  /** Writes to standard error. */
  void log(String text) {
    new PrintStream(err, true, UTF_8).print(text);
  }

  void report(Diagnostic diagnostic) {
    boolean placed = diagnostic.location() != null && diagnostic.location().file() != null;
    log((placed ? "" : "mlir4j: ") + diagnostic + "\n");
  }

  /** Reports a fault in mlir4j itself. */
  void reportFault(Throwable fault) {
    StackTraceElement[] trace = fault.getStackTrace();
    log("mlir4j: internal error: " + fault + (trace.length == 0 ? "" : " at " + trace[0]) + "\n");
    showStack(fault);
  }

  /** Shows where a fault arose, if the user has asked for that. */
  void showStack(Throwable fault) {
    if (Boolean.getBoolean("mlir4j.trace")) {
      fault.printStackTrace(new PrintStream(err, true, UTF_8));
    }
  }
}
