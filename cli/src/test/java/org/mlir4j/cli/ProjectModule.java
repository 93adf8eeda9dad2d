package org.mlir4j.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A module of this project, as its sources declare it. */
record ProjectModule(String name) {
  private static final Path ROOT = Path.of("..");

  /** The modules that the architecture page's table lists, from the top down. */
  static List<ProjectModule> documented() throws IOException {
    return matches("(?m)^\\| `(\\w+)` \\|", ROOT.resolve("docs/architecture.md")).stream()
        .map(ProjectModule::new)
        .toList();
  }

  /** The modules that have a descriptor. */
  static List<ProjectModule> declared() throws IOException {
    return matches("<module>([\\w-]+)</module>", ROOT.resolve("pom.xml")).stream()
        .map(ProjectModule::new)
        .filter(module -> Files.exists(module.descriptor()))
        .toList();
  }

  /** The modules that it depends on. */
  List<ProjectModule> requires() throws IOException {
    return matches("requires .*org\\.mlir4j\\.(\\w+);", descriptor()).stream()
        .map(ProjectModule::new)
        .toList();
  }

  List<String> exportedPackages() throws IOException {
    return matches("exports ([\\w.]+);", descriptor());
  }

  List<Path> exportedSources() throws IOException {
    List<Path> sources = new ArrayList<>();
    for (String exported : exportedPackages()) {
      try (Stream<Path> files =
          Files.list(descriptor().resolveSibling(exported.replace('.', '/')))) {
        files.filter(file -> file.toString().endsWith(".java")).sorted().forEach(sources::add);
      }
    }
    return sources;
  }

  private Path descriptor() {
    return ROOT.resolve(name).resolve("src/main/java/module-info.java");
  }

  private static List<String> matches(String regex, Path file) throws IOException {
    return Pattern.compile(regex)
        .matcher(Files.readString(file))
        .results()
        .map(match -> match.group(1))
        .toList();
  }
}
