package org.mlir4j.cli;

import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.util.List;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Spelling;

/** The {@code mlir4j} command. */
public final class Main {

  private Main() {}

  /** Runs a command, and exits with its status. */
  public static void main(String[] arguments) {
    Console console =
        new Console(
            new FileInputStream(FileDescriptor.in),
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err));
    // System.exit would spend milliseconds on loading a logger.
    Runtime.getRuntime().halt(run(List.of(arguments), console));
  }

  /** Runs a command, and returns its exit status. */
  static int run(List<String> arguments, Console console) {
    try {
      return Nesting.callOnLargeStack(() -> dispatch(arguments, console));
    } catch (MlirException e) {
      console.report(e.diagnostic());
    } catch (OutOfMemoryError e) {
      console.report(
          MlirException.of("out of memory; give the JVM more, as in MLIR4J_OPTS=-Xmx8g")
              .diagnostic());
    } catch (RuntimeException | StackOverflowError | LinkageError e) {
      console.reportFault(e);
    }
    return 1;
  }

  private static int dispatch(List<String> arguments, Console console) {
    if (arguments.isEmpty()) {
      console.log(Command.overview());
      return 1;
    }
    String word = arguments.getFirst();
    Command command = Command.find(word);
    if (command != null) {
      return command.run(arguments.subList(1, arguments.size()), console);
    }
    console.print(
        switch (word) {
          case "--help", "-help", "-h" -> Command.overview();
          case "--version", "-version" -> version();
          default ->
              throw MlirException.of(
                  "there is no command '%s'%s", word, Spelling.hint(word, Command.words()));
        });
    return 0;
  }

  static String version() {
    return "mlir4j 0.1.0, compatible with MLIR 22\n";
  }

  /**
   * A context with all that the command ships. Naming the indexes is quicker than searching for
   * them.
   */
  static Context newContext() {
    return Context.create(
        List.of(
            new org.mlir4j.ir.IrIndex(),
            new org.mlir4j.rewrite.RewriteIndex(),
            new org.mlir4j.dialects.DialectsIndex(),
            new org.mlir4j.linalg.LinalgIndex(),
            new org.mlir4j.ods.OdsIndex(),
            new org.mlir4j.pdl.PdlIndex(),
            new org.mlir4j.llvm.LlvmIndex(),
            new org.mlir4j.gpu.GpuIndex(),
            new org.mlir4j.fortran.FortranIndex()));
  }
}
