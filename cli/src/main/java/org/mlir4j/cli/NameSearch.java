package org.mlir4j.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.xref.CrossReferences;
import org.mlir4j.ir.xref.Mention;

/**
 * {@code query --defs} and {@code --refs}: prints the lines of a tree of files that define or use a
 * name.
 */
final class NameSearch {
  static final Flag DEFINITIONS =
      new Flag(
          "defs",
          "NAME",
          "Find where a symbol, value, block or alias is defined, in files and folders");
  static final Flag USES =
      new Flag(
          "refs", "NAME", "Find where it is used; a sigil, as in @f or %x, picks one kind of name");

  /** A name of one kind, or of any. */
  private record Wanted(Mention.@Nullable Kind kind, String name, boolean isDefinition) {}

  private final Console console;
  private final Context context;
  private final List<String> inputs;
  private final List<Wanted> wanted = new ArrayList<>();

  NameSearch(Console console, Context context, CommandLine line) {
    this.console = console;
    this.context = context;
    inputs = line.positional().isEmpty() ? List.of("") : line.positional();
    line.all(DEFINITIONS).forEach(name -> want(name, true));
    line.all(USES).forEach(name -> want(name, false));
  }

  private void want(String written, boolean isDefinition) {
    Mention.Kind kind = written.isEmpty() ? null : Mention.Kind.of(written.charAt(0));
    String name = kind == null ? written : written.substring(1);
    if (name.isEmpty()) {
      throw MlirException.of("--defs and --refs need a name");
    }
    wanted.add(
        new Wanted(
            kind,
            name.startsWith("\"")
                ? Parser.parseWhole(context, name, Parser::stringAttribute).value()
                : name,
            isDefinition));
  }

  /** Returns whether anything was found. */
  boolean run() {
    boolean found = false;
    for (String input : inputs) {
      for (String file :
          Files.isDirectory(Path.of(input)) ? filesIn(Path.of(input)) : List.of(input)) {
        String lines = search(file);
        found |= !lines.isEmpty();
        console.print(lines);
      }
    }
    return found;
  }

  /** Links to folders are not followed, unless one is named. */
  private List<String> filesIn(Path folder) {
    List<String> files = new ArrayList<>();
    try (Stream<Path> entries = Files.list(folder)) {
      for (Path entry : entries.sorted().toList()) {
        if (Files.isDirectory(entry, LinkOption.NOFOLLOW_LINKS)) {
          files.addAll(filesIn(entry));
        } else if (entry.toString().endsWith(".mlir") && Files.isRegularFile(entry)) {
          files.add(entry.toString());
        }
      }
    } catch (IOException | UncheckedIOException e) {
      console.report(
          new Diagnostic(
              Diagnostic.Severity.WARNING,
              null,
              "cannot list the folder " + folder + ", so it is skipped"));
    }
    return files;
  }

  private String search(String file) {
    Diagnostic error;
    try {
      CrossReferences index = CrossReferences.read(context, console.read(file));
      if (index.errors().isEmpty()) {
        return lines(index);
      }
      error = index.errors().getFirst();
    } catch (MlirException e) {
      error = e.diagnostic();
    }
    console.report(
        new Diagnostic(
            Diagnostic.Severity.WARNING,
            error.location(),
            "this file is skipped: " + error.message()));
    return "";
  }

  private String lines(CrossReferences index) {
    SourceFile source = index.source();
    StringBuilder text = new StringBuilder();
    int lineEnd = 0;
    for (Mention mention : index.mentions()) {
      if (mention.start() >= lineEnd && isWanted(index, mention)) {
        byte[] bytes = source.bytes();
        int lineStart = mention.start() - source.column(mention.start()) + 1;
        lineEnd = mention.end();
        while (lineEnd < bytes.length && bytes[lineEnd] != '\n' && bytes[lineEnd] != '\r') {
          lineEnd++;
        }
        text.append(source.name()).append(':').append(source.line(lineStart)).append(':');
        text.append(new String(bytes, lineStart, lineEnd - lineStart, UTF_8)).append('\n');
      }
    }
    return text.toString();
  }

  private boolean isWanted(CrossReferences index, Mention mention) {
    for (Wanted each : wanted) {
      if (each.isDefinition == mention.isDefinition()
          && (each.kind == null || each.kind == mention.kind())
          && each.name.equals(index.nameOf(mention))) {
        return true;
      }
    }
    return false;
  }
}
