package org.mlir4j.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import org.mlir4j.ir.MlirException;

/** {@code mlir4j config}: what a build needs to compile against this installation. */
record ConfigCommand(Console console) {
  private static final Flag JAVA = new Flag("java", "", "The java command that runs mlir4j");
  private static final Flag CLASS_PATH =
      new Flag("class-path", "", "The library and its annotation processor");

  static final List<Flag> FLAGS = List.of(JAVA, CLASS_PATH, OptFlags.HELP);

  void run(CommandLine line) {
    if (line.isOn(JAVA) == line.isOn(CLASS_PATH) || !line.positional().isEmpty()) {
      throw MlirException.of("ask for either --java or --class-path");
    }
    console.print(
        (line.isOn(JAVA)
                ? Path.of(System.getProperty("java.home"), "bin", "java").toString()
                : classPath())
            + "\n");
  }

  /**
   * The command's own, and what only compilers need, which lies in the folder {@code tools} beside
   * it.
   */
  private static String classPath() {
    List<File> entries = new ArrayList<>();
    for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
      entries.add(new File(entry).getAbsoluteFile());
    }
    File[] tools = new File(entries.getFirst().getParentFile(), "tools").listFiles();
    if (tools != null) {
      Arrays.stream(tools).sorted().forEach(entries::add);
    }
    return entries.stream().map(File::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
