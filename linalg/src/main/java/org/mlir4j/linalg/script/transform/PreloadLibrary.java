package org.mlir4j.linalg.script.transform;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.linalg.script.Transform;
import org.mlir4j.rewrite.pass.Pass;
import org.mlir4j.rewrite.pass.PassContext;
import org.mlir4j.schema.Option;
import org.mlir4j.schema.PassDef;

/** Reads named sequences for the transform interpreter from files. */
@PassDef("transform-preload-library")
public record PreloadLibrary(
    @Option("Files, or folders of .mlir files") List<String> transformLibraryPaths)
    implements Pass {
  @Override
  public void run(Operation root, PassContext context) {
    for (String path : transformLibraryPaths) {
      try {
        for (Path file : files(Path.of(path))) {
          Transform.of(root.context()).preload(file, root.context().parse(file));
        }
      } catch (IOException | InvalidPathException e) {
        throw root.error("cannot read the library '%s': %s", path, e.getMessage());
      } catch (MlirException e) {
        throw e.orAt(root.location());
      }
    }
    context.preserveAll();
  }

  private static List<Path> files(Path path) throws IOException {
    if (!Files.isDirectory(path)) {
      return List.of(path);
    }
    try (Stream<Path> entries = Files.list(path)) {
      return entries
          .filter(file -> file.toString().endsWith(".mlir") && Files.isRegularFile(file))
          .sorted()
          .toList();
    }
  }
}
