package org.mlir4j.ods.tablegen;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.location.SourceFile;

/**
 * The records of a TableGen file.
 *
 * {@snippet :
 * Records records = Records.read(context, SourceFile.read(Path.of("Ops.td")), List.of(Path.of("include")), Set.of());
 * records.instancesOf("Op").forEach(op -> System.out.println(op.string("opName")));
 * }
 */
public final class Records {
  final Map<String, Template> classes = new HashMap<>();
  final Map<String, Def> defs = new LinkedHashMap<>();

  Records() {}

  /**
   * Reads a file and those that it includes. What {@code dump} statements say goes to the context
   * as remarks.
   *
   * @param folders where included files are looked for, after the current folder and before that of
   *     the including file
   * @param macros the names that count as defined for {@code #ifdef}
   * @throws MlirException at the first fault
   */
  public static Records read(
      Context context, SourceFile source, List<Path> folders, Set<String> macros) {
    return Nesting.callOnLargeStack(
        () -> new StatementParser(new Lexer(context, source, folders, macros)).file());
  }

  /** All records, in the order in which they were made. */
  public Collection<Def> all() {
    return Collections.unmodifiableCollection(defs.values());
  }

  /** The record of this name, if there is one. */
  public @Nullable Def find(String name) {
    return defs.get(name);
  }

  /** The records that derive from a class, in the order in which they were made. */
  public List<Def> instancesOf(String className) {
    Template template = classes.get(className);
    List<Def> found = new ArrayList<>();
    for (Def def : defs.values()) {
      if (def.classes.contains(template)) {
        found.add(def);
      }
    }
    return found;
  }

  /** Writes the records in the JSON form of {@code llvm-tblgen --dump-json}. */
  public void writeJson(OutputStream out) throws IOException {
    try {
      Nesting.runOnLargeStack(() -> {
        try {
          new Json(out).write(this);
        } catch (IOException e) {
          throw new UncheckedIOException(e);
        }
      });
    } catch (UncheckedIOException e) {
      throw requireNonNull(e.getCause());
    }
  }
}
