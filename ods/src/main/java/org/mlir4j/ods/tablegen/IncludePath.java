package org.mlir4j.ods.tablegen;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;

/** The folders in which TableGen and PDLL look for an included file. */
public record IncludePath(List<Path> folders) {
  /**
   * Finds a file in the current folder, in these, or beside the including file.
   *
   * @throws MlirException without a place, if there is none
   */
  public Path find(String name, SourceFile includer) {
    try {
      List<Path> all = new ArrayList<>(folders);
      all.addFirst(Path.of(""));
      all.add(Path.of(includer.name()).resolveSibling(""));
      for (Path folder : all) {
        Path file = folder.resolve(name);
        if (Files.isRegularFile(file)) {
          return file;
        }
      }
    } catch (InvalidPathException _) {
      throw MlirException.of("'%s' cannot be the name of a file", name);
    }
    throw MlirException.of("there is no file '%s' in the folders that -I names", name);
  }
}
