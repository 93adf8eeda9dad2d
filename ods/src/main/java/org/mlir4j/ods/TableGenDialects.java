package org.mlir4j.ods;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.generate.JavaSources;
import org.mlir4j.ods.generate.ReferencePage;
import org.mlir4j.ods.model.Model;
import org.mlir4j.ods.tablegen.Records;

/**
 * The dialects of a TableGen file, to be used in a context or written as Java or as a reference
 * page.
 *
 * {@snippet :
 * TableGenDialects sig = TableGenDialects.read(context, Path.of("Sig.td"), List.of(Path.of("include")));
 * sig.load();
 * sig.gaps().forEach(System.err::println);
 * }
 */
public final class TableGenDialects {
  private final Context context;
  private final Model model;
  private final Supplements supplements;
  private final SourceFile source;
  private final Records records;

  private TableGenDialects(
      Context context, SourceFile source, Records records, Supplements supplements) {
    this.context = context;
    this.source = source;
    this.records = records;
    this.supplements = supplements;
    model = Model.read(context, source, records, supplements);
  }

  /**
   * Reads a file, whose includes are looked for in the folders. Nothing is added to the context
   * before {@link #load}.
   */
  public static TableGenDialects read(Context context, Path file, List<Path> folders) {
    return read(context, SourceFile.read(file), folders, Set.of(), new Supplements());
  }

  /**
   * As {@link #read(Context, Path, List)}, with macros for {@code #ifdef}, and with Java for what
   * the file leaves to C++.
   */
  public static TableGenDialects read(
      Context context,
      SourceFile source,
      List<Path> folders,
      Set<String> macros,
      Supplements supplements) {
    Records records = Records.read(context, source, folders, macros);
    if (records.instancesOf("Dialect").isEmpty()) {
      throw MlirException.at(FileLocation.at(context, source, 0), "this file defines no dialect");
    }
    return new TableGenDialects(context, source, records, supplements);
  }

  /**
   * Adds the dialects to the context. One that the file is about takes the place of a built-in one
   * of its name.
   */
  public TableGenDialects load() {
    context.catalog().add(new ModelIndex(model, supplements));
    return this;
  }

  /** The full names of the ops. */
  public List<String> opNames() {
    return model.dialects().stream()
        .flatMap(dialect -> dialect.ops().stream())
        .map(op -> op.name)
        .toList();
  }

  /** What exists only as C++ and was not supplied, each piece once. */
  public List<Gap> gaps() {
    return model.gaps();
  }

  /**
   * Annotated Java for the dialects that the file is about, as the text of each class by its simple
   * name. Supplements are no part of it.
   */
  public SortedMap<String, String> toJava(String packageName) {
    return new JavaSources(standalone(), packageName).write();
  }

  /** A reference page, in Markdown, for the dialects that the file is about. */
  public String toMarkdown() {
    return new ReferencePage(standalone()).write();
  }

  /** The model that leans on nothing that the context has. */
  private Model standalone() {
    return Model.read(Context.create(List.of()), source, records, new Supplements());
  }
}
