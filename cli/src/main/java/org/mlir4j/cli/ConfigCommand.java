package org.mlir4j.cli;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mlir4j.capi.NativeLibrary;
import org.mlir4j.ir.MlirException;

/** {@code mlir4j config}: what a build needs to compile against this installation. */
record ConfigCommand(Console console) {
  private static final Flag JAVA = new Flag("java", "", "The java command that runs mlir4j");
  private static final Flag CLASS_PATH =
      new Flag("class-path", "", "The library and its annotation processor");

  private static final Flag C_LIBS =
      new Flag("c-libs", "", "The flags that link a C program to mlir4j");

  static final List<Flag> FLAGS = List.of(JAVA, CLASS_PATH, C_LIBS, OptFlags.HELP);

  void run(CommandLine line) {
    if (Stream.of(JAVA, CLASS_PATH, C_LIBS).filter(line::isOn).count() != 1
        || !line.positional().isEmpty()) {
      throw MlirException.of("ask for one of --java, --class-path and --c-libs");
    }
    if (line.isOn(JAVA)) {
      console.print(Path.of(System.getProperty("java.home"), "bin", "java") + "\n");
    } else {
      console.print((line.isOn(C_LIBS) ? linkFlags() : classPath()) + "\n");
    }
  }

  private static String linkFlags() {
    String cache = System.getenv().getOrDefault("XDG_CACHE_HOME", "");
    String home = System.getenv().getOrDefault("HOME", System.getProperty("user.home"));
    return new NativeLibrary(ownEntries().map(File::toPath).toList())
        .linkFlags(
            (cache.isEmpty() ? Path.of(home, ".cache") : Path.of(cache)).resolve("mlir4j", "c"));
  }

  private static Stream<File> ownEntries() {
    return Arrays.stream(System.getProperty("java.class.path").split(File.pathSeparator, -1))
        .map(entry -> new File(entry).getAbsoluteFile());
  }

  /**
   * The command's own, and what only compilers need, which lies in the folder {@code tools} beside
   * it.
   */
  private static String classPath() {
    List<File> entries = new ArrayList<>(ownEntries().toList());
    File[] tools = new File(entries.getFirst().getParentFile(), "tools").listFiles();
    if (tools != null) {
      Arrays.stream(tools).sorted().forEach(entries::add);
    }
    return entries.stream().map(File::toString).collect(Collectors.joining(File.pathSeparator));
  }
}
