package org.mlir4j.cli;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.OutputStream;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.jvm.Jit;

/** {@code mlir4j compile}: writes a module as a jar that stands alone. */
record CompileCommand(Console console) {
  private static final Flag OUTPUT = new Flag("o", "FILE", "The jar to write");
  private static final Flag CLASS =
      new Flag(
          "class",
          "NAME",
          "The class that has the functions, with its package (named for the jar)");

  void run(List<String> arguments) {
    CommandLine line =
        new CommandLine(UserDialects.withFlags(OUTPUT, CLASS, OptFlags.HELP), arguments);
    if (line.has(OptFlags.HELP)) {
      console.print(
          "Usage: mlir4j compile [FLAGS] [FILE] -o JAR\n\nWrites a jar that needs nothing else on the class path. Each public function is a static method, and java -jar runs @main.\n\nFlags:\n"
              + line.help());
      return;
    }
    if (!line.others().isEmpty()) {
      throw line.unknown(line.others().getFirst(), List.of());
    }
    String jar = line.text(OUTPUT, "");
    if (jar.isEmpty()) {
      throw MlirException.of("name the jar with -o");
    }
    ModuleOp module =
        new FileParser(
                UserDialects.context(line, console).onDiagnostic(console::report),
                console.read(line.input()))
            .module();
    new Destination(jar, console)
        .write(stream -> {
          OutputStream buffered = new BufferedOutputStream(stream);
          Jit.writeJar(module, line.text(CLASS, classFor(jar)), buffered);
          buffered.flush();
        });
  }

  /** my-kernels.jar → MyKernels */
  private static String classFor(String jar) {
    String stem = new File(jar).getName().replaceFirst("\\.[^.]*$", "");
    String name =
        Pattern.compile("[A-Za-z][A-Za-z0-9]*")
            .matcher(stem)
            .results()
            .map(word -> Character.toUpperCase(word.group().charAt(0)) + word.group().substring(1))
            .collect(Collectors.joining());
    return name.isEmpty() ? "Program" : name;
  }
}
