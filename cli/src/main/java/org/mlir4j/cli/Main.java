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
  private static final String USAGE =
      """
      Usage: mlir4j COMMAND [FLAGS] [FILE]

        opt         Read MLIR, run passes on it, and print it
        translate   Turn MLIR into LLVM IR, or back
        run         Compile MLIR or LLVM IR for the JVM, and run it
        compile     Write a jar that runs, or is called from Java, on its own
        tblgen      Read TableGen, and write its records, or its dialect as Java or as a page
        pdll        Check PDLL patterns, and write them as pdl
        config      Show the JDK and the class path to compile a dialect with

      'mlir4j COMMAND --help' lists a command's flags.
      """;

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
      console.log(USAGE);
      return 1;
    }
    List<String> rest = arguments.subList(1, arguments.size());
    switch (arguments.getFirst()) {
      case "opt" -> {
        return new OptCommand(console).run(rest) ? 0 : 1;
      }
      case "translate" -> {
        return new TranslateCommand(console).run(rest) ? 0 : 1;
      }
      case "run" -> {
        return new RunCommand(console).run(rest);
      }
      case "tblgen" -> new TblgenCommand(console).run(rest);
      case "pdll" -> new PdllCommand(console).run(rest);
      case "compile" -> new CompileCommand(console).run(rest);
      case "config" -> new ConfigCommand(console).run(rest);
      case "help", "--help", "-help", "-h" -> console.print(USAGE);
      case "--version", "-version" -> console.print(version());
      default ->
          throw MlirException.of(
              "there is no command '%s'%s",
              arguments.getFirst(),
              Spelling.hint(
                  arguments.getFirst(),
                  List.of(
                      "opt", "translate", "run", "compile", "tblgen", "pdll", "config", "help")));
    }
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
