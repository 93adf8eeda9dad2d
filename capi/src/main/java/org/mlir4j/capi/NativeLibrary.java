package org.mlir4j.capi;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;

/**
 * Builds {@code libmlir4j-c.so}. It lies in a folder with a copy of the class path, so that
 * programs linked to it go on working when mlir4j is rebuilt, moved or upgraded.
 */
public final class NativeLibrary {
  private static final String FILE = "libmlir4j-c.so";

  private final List<Path> classPath;
  private final Path jdk = Path.of(System.getProperty("java.home"));

  /** The library that runs these jars or folders of classes, on this JDK. */
  public NativeLibrary(List<Path> classPath) {
    this.classPath = List.copyOf(classPath);
  }

  /**
   * The flags that link a program to the library, quoted for a shell where they need it. The
   * library is built below a folder with {@code cc}, unless it is there.
   */
  public String linkFlags(Path cache) {
    if (cache.toAbsolutePath().toString().matches("(?s).*[,:$].*")) {
      throw MlirException.of(
          "a linker cannot be given the folder %s; set XDG_CACHE_HOME to one without ',', ':' or '$'",
          cache);
    }
    try {
      String functions = CSource.functions();
      Path folder = cache.toAbsolutePath().resolve(hash(functions));
      if (!Files.exists(folder.resolve(FILE))) {
        build(folder, functions);
      }
      return quoted("-L" + folder) + " " + quoted("-Wl,-rpath," + folder) + " -lmlir4j-c";
    } catch (IOException e) {
      throw MlirException.of("cannot build the C library in %s: %s", cache, e);
    }
  }

  static String quoted(String word) {
    return word.matches("[\\p{L}\\d_/.,+@=-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
  }

  private String hash(String functions) throws IOException {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update((jdk + "\n" + Runtime.version() + "\n" + functions).getBytes(UTF_8));
      for (Path entry : classPath) {
        for (Path file : filesOf(entry)) {
          digest.update(Files.readAllBytes(file));
        }
      }
      return HexFormat.of().formatHex(digest.digest(), 0, 12);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }

  private static List<Path> filesOf(Path entry) throws IOException {
    if (!Files.exists(entry)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(entry, FileVisitOption.FOLLOW_LINKS)) {
      return files.filter(Files::isRegularFile).sorted().toList();
    }
  }

  /** Builds beside the folder and then renames, so that nobody sees half a library. */
  private void build(Path folder, String functions) throws IOException {
    Path work =
        Files.createTempDirectory(
            Files.createDirectories(requireNonNull(folder.getParent())), "making");
    try {
      Path made = Files.createDirectory(work.resolve("library"));
      StringJoiner copies = new StringJoiner(":");
      for (int i = 0; i < classPath.size(); i++) {
        String name = i + "-" + classPath.get(i).getFileName();
        copy(classPath.get(i), made.resolve(name));
        copies.add(folder.resolve(name).toString());
      }
      Path jvm = jdk.resolve("lib", "server", System.mapLibraryName("jvm"));
      compile(
          Files.writeString(
              work.resolve("mlir4j.c"),
              CSource.define("JVM_LIBRARY", jvm.toString())
                  + CSource.define("CLASS_PATH", copies.toString())
                  + functions),
          made.resolve(FILE));
      try {
        Files.move(made, folder, StandardCopyOption.ATOMIC_MOVE);
      } catch (IOException e) {
        // Another process may have built the same library meanwhile.
        if (!Files.exists(folder.resolve(FILE))) {
          throw e;
        }
      }
    } finally {
      try (Stream<Path> left = Files.walk(work)) {
        left.sorted(Comparator.reverseOrder()).forEach(path -> path.toFile().delete());
      }
    }
  }

  private static void copy(Path entry, Path target) throws IOException {
    for (Path file : filesOf(entry)) {
      Path copy = target.resolve(entry.relativize(file));
      Files.createDirectories(requireNonNull(copy.getParent()));
      Files.copy(file, copy);
    }
  }

  private void compile(Path source, Path library) throws IOException {
    Path include = jdk.resolve("include");
    Process compiler;
    try {
      compiler =
          new ProcessBuilder(
                  "cc",
                  "-shared",
                  "-fPIC",
                  "-pthread",
                  "-I" + include,
                  "-I" + include.resolve("linux"),
                  "-Wl,-soname," + FILE,
                  "-Wl,-z,nodelete",
                  "-o",
                  library.toString(),
                  source.toString(),
                  "-ldl")
              .redirectErrorStream(true)
              .start();
    } catch (IOException e) {
      throw MlirException.of(
          "the C library is built on first use, which needs a C compiler named 'cc' on the PATH");
    }
    String said = new String(compiler.getInputStream().readAllBytes(), UTF_8);
    if (compiler.onExit().join().exitValue() != 0) {
      throw MlirException.of("'cc' could not build the C library:\n%s", said.stripTrailing());
    }
  }
}
