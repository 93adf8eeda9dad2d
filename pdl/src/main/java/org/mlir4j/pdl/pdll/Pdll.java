package org.mlir4j.pdl.pdll;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.builtin.Builtin;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.tablegen.IncludePath;
import org.mlir4j.ods.tablegen.Records;
import org.mlir4j.pdl.engine.Natives;
import org.mlir4j.pdl.engine.PdlPatterns;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.pdl.pdll.syntax.Syntax;
import org.mlir4j.rewrite.PatternSet;

/**
 * A PDLL file that has been read and checked.
 *
 * {@snippet :
 * Pdll rewrites = Pdll.read(context, SourceFile.read(Path.of("rewrites.pdll")), List.of(Path.of("include")));
 * rewrites.patterns(new Natives()).applyGreedily(module);
 * }
 */
public final class Pdll {
  /** One use or definition of a name: where that is defined, and its type as PDLL writes it. */
  public record Mention(Span span, Location definition, String type) {}

  private final Context context;
  private final List<Path> folders;
  private final List<Syntax.Item> items;
  private final ModuleOp module;
  private final Scope scope = new Scope(new Imports());
  private final Set<Path> included = new HashSet<>();

  private Pdll(Context context, SourceFile source, List<Path> folders) {
    this.context = context;
    this.folders = folders;
    items = Syntax.parse(context, source);
    module = Builtin.module(FileLocation.at(context, source, source.start()));
  }

  /**
   * Reads a file and those that it includes, each once.
   *
   * @param folders where included files are looked for, after the current folder and before that of
   *     the including file
   * @throws MlirException at the first fault
   */
  public static Pdll read(Context context, SourceFile source, List<Path> folders) {
    Pdll file = new Pdll(context, source, folders);
    Nesting.runOnLargeStack(() -> file.check(file.items));
    file.module.verify();
    return file;
  }

  /**
   * As {@link #read}, for a file that is being edited: an item with a fault is reported and left
   * out.
   *
   * @throws MlirException at the first fault of syntax
   */
  public static Pdll survey(
      Context context,
      SourceFile source,
      List<Path> folders,
      BiConsumer<Syntax.Item, MlirException> onFault) {
    Pdll file = new Pdll(context, source, folders);
    Nesting.runOnLargeStack(() -> {
      for (Syntax.Item item : file.items) {
        try {
          file.check(List.of(item));
          if (item instanceof Syntax.PatternDefinition) {
            requireNonNull(file.module.body().lastOp()).verify();
          }
        } catch (MlirException e) {
          onFault.accept(item, e);
        }
      }
    });
    return file;
  }

  /** The names that are defined at the top, also by included files. */
  public List<String> names() {
    return scope.names();
  }

  /** The file as it is written. */
  public List<Syntax.Item> items() {
    return items;
  }

  /** Each use and definition of a name, in this file and those that it includes. */
  public List<Mention> mentions() {
    return Collections.unmodifiableList(scope.mentions);
  }

  /** Its patterns, as pdl. */
  public ModuleOp module() {
    return module;
  }

  /**
   * Its patterns, ready for a driver. Each native constraint or rewrite that they call must be
   * supplied, except the constraints of TableGen that are understood.
   */
  public PatternSet patterns(Natives natives) {
    return PdlPatterns.compile(module, scope.imports.natives(module).addAll(natives));
  }

  private void check(List<Syntax.Item> file) {
    for (Syntax.Item item : file) {
      switch (item) {
        case Syntax.Include include -> include(include);
        case Syntax.PatternDefinition pattern -> new Definitions(scope).pattern(pattern, module);
        case Syntax.Routine routine -> new Definitions(scope).routine(routine);
      }
    }
  }

  private void include(Syntax.Include include) {
    Span span = include.span();
    boolean isTableGen = include.path().endsWith(".td");
    if (!isTableGen && !include.path().endsWith(".pdll")) {
      throw span.error("only a .pdll or a .td file can be included");
    }
    try {
      Path own = Path.of(span.source().name());
      if (Files.isRegularFile(own)) {
        included.add(own.toRealPath());
      }
      Path path = new IncludePath(folders).find(include.path(), span.source());
      if (!included.add(path.toRealPath())) {
        return;
      }
      SourceFile source = SourceFile.read(path);
      if (isTableGen) {
        scope.imports.add(source, Records.read(context, source, folders, Set.of()), span, scope);
      } else {
        check(Syntax.parse(context, source));
      }
    } catch (InvalidPathException | IOException e) {
      throw span.error("cannot read '%s': %s", include.path(), e.getMessage());
    } catch (MlirException e) {
      throw e.orAt(span.location());
    }
  }
}
