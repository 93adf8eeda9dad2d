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

  static final List<Flag> FLAGS = UserDialects.withFlags(OUTPUT, CLASS, OptFlags.HELP);

  void run(CommandLine line) {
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
