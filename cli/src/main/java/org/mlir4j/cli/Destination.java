package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/**
 * Where a command's result goes: a file, or standard output for a dash. A file is replaced whole or
 * not at all.
 */
record Destination(String name, Console console) {
  private static final int MOST_LINKS = 40;

  /** What is to be written. */
  interface Content {
    void writeTo(OutputStream stream) throws IOException;
  }

  /** Bytes that are no text, and so get no line end. */
  static final class Binary implements Content {
    private final byte[] bytes;

    Binary(byte[] bytes) {
      this.bytes = bytes;
    }

    @Override
    public void writeTo(OutputStream stream) throws IOException {
      stream.write(bytes);
    }
  }

  boolean isConsole() {
    return name.equals("-");
  }

  /** Whether it is the file of a name, by whatever path. */
  boolean is(String file) {
    try {
      return !isConsole()
          && Files.exists(Path.of(name))
          && Files.isSameFile(Path.of(name), Path.of(file));
    } catch (IOException _) {
      return false;
    }
  }

  void write(String text) {
    write(stream -> stream.write(text.getBytes(UTF_8)));
  }

  void write(Content content) {
    try {
      if (isConsole()) {
        content.writeTo(console.out());
      } else {
        writeFile(Path.of(name), content);
      }
    } catch (IOException e) {
      if (!(isConsole() && "Broken pipe".equals(e.getMessage()))) {
        throw MlirException.of(
            "cannot write %s: %s", isConsole() ? "to standard output" : name, cause(e));
      }
    }
  }

  static String cause(IOException e) {
    return e instanceof NoSuchFileException
        ? "its folder does not exist"
        : e instanceof AccessDeniedException
            ? "permission denied"
            : e instanceof FileSystemException named && named.getReason() != null
                ? named.getReason()
                : String.valueOf(e.getMessage());
  }

  private static void writeFile(Path path, Content content) throws IOException {
    boolean exists = Files.exists(path);
    Path target = exists && !Files.isRegularFile(path) ? null : followLinks(path);
    if (target == null) {
      try (OutputStream stream = new FileOutputStream(path.toFile(), true)) {
        content.writeTo(stream);
      }
      return;
    }
    if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(path.toString());
    }
    Path draft = target.resolveSibling(".mlir4j-" + Long.toHexString(System.nanoTime()));
    Files.createFile(draft);
    try {
      if (exists && draft.getFileSystem().supportedFileAttributeViews().contains("posix")) {
        Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
      }
      try (OutputStream stream = new FileOutputStream(draft.toFile())) {
        content.writeTo(stream);
      }
      Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      draft.toFile().delete();
    }
  }

  /**
   * The file behind a path, which need not exist; null if it is an open descriptor, as in {@code
   * /dev/stdout}.
   */
  private static @Nullable Path followLinks(Path path) throws IOException {
    Path at = path.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(at); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(path.toString(), null, "its links form a cycle");
      }
      if (requireNonNull(at.getParent()).toRealPath().startsWith("/proc")) {
        return null;
      }
      at = at.resolveSibling(Files.readSymbolicLink(at));
    }
    return at;
  }
}
