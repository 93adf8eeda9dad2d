package org.mlir4j.cli;

import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.stream.Collectors;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.definition.Index;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.FileParser;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.irdl.Irdl;

/** {@code --load-dialect}: adds a user's dialects and passes to a context. */
final class UserDialects {
  static final Flag LOAD =
      new Flag(
          "load-dialect",
          "FILE",
          "Load dialects from TableGen or IRDL, or dialects and passes from a jar or a class folder");
  static final List<Flag> FLAGS = List.of(LOAD, Includes.FOLDER, Includes.MACRO);

  private UserDialects() {}

  /** A command's flags, and these. */
  static List<Flag> withFlags(Flag... others) {
    List<Flag> flags = new ArrayList<>(List.of(others));
    flags.addAll(FLAGS);
    return flags;
  }

  /** A context with all that the command ships, and all that the line loads. */
  static Context context(CommandLine line, Console console) {
    return line.has(LOAD) ? context(line.all(LOAD), Includes.of(line), console) : Main.newContext();
  }

  /** Classes come first, so that they can supplement TableGen. */
  static Context context(List<String> files, Includes includes, Console console) {
    List<Path> classes = new ArrayList<>();
    List<Path> sources = new ArrayList<>();
    for (String name : files) {
      Path path = Path.of(name);
      (name.endsWith(".jar") || Files.isDirectory(path) ? classes : sources).add(path);
    }
    Context context = Main.newContext().onDiagnostic(console::report);
    Supplements supplements = new Supplements();
    if (!classes.isEmpty()) {
      loadClasses(context, classes, supplements);
    }
    for (Path source : sources) {
      loadSource(context, SourceFile.read(source), includes, supplements, console);
    }
    return context;
  }

  private static void loadSource(
      Context context,
      SourceFile source,
      Includes includes,
      Supplements supplements,
      Console console) {
    if (source.name().matches(".*\\.(mlir|mlirbc|irdl)")) {
      Irdl.load(new FileParser(context, source).module());
    } else {
      report(includes.dialects(context, source, supplements).load().gaps(), source.name(), console);
    }
  }

  private static void loadClasses(Context context, List<Path> paths, Supplements supplements) {
    try {
      URL[] urls = new URL[paths.size()];
      for (int i = 0; i < urls.length; i++) {
        if (!Files.exists(paths.get(i))) {
          throw MlirException.of("cannot read %s: there is no such file", paths.get(i));
        }
        urls[i] = paths.get(i).toUri().toURL();
      }
      ClassLoader loader = new URLClassLoader(urls, UserDialects.class.getClassLoader());
      List<Index> indexes = services(Index.class, loader);
      List<Supplements.Provider> providers = services(Supplements.Provider.class, loader);
      if (indexes.isEmpty() && providers.isEmpty()) {
        throw MlirException.of(
            "there are no dialects or passes in %s; compile with the annotation processor on, as by javac -proc:full",
            names(paths));
      }
      indexes.forEach(context.catalog()::add);
      providers.forEach(provider -> provider.supply(supplements));
    } catch (MalformedURLException | ServiceConfigurationError | LinkageError e) {
      throw MlirException.of("cannot load %s: %s", names(paths), e.getMessage());
    }
  }

  private static String names(List<Path> paths) {
    return paths.stream().map(Path::toString).collect(Collectors.joining(", "));
  }

  /** Those that the loader itself has, without the command's own. */
  private static <T> List<T> services(Class<T> service, ClassLoader loader) {
    return ServiceLoader.load(service, loader).stream()
        .filter(provider -> provider.type().getClassLoader() == loader)
        .map(ServiceLoader.Provider::get)
        .toList();
  }

  /** One warning with a line for each gap. */
  static void report(List<Gap> gaps, String file, Console console) {
    StringBuilder text = new StringBuilder(file + " leaves these to C++:");
    for (Gap gap : gaps) {
      text.append("\n  ").append(gap);
    }
    if (!gaps.isEmpty()) {
      console.report(new Diagnostic(Diagnostic.Severity.WARNING, null, text.toString()));
    }
  }
}
