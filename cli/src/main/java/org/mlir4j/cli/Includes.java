package org.mlir4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.TableGenDialects;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.tablegen.Records;

/** Where TableGen and PDLL look for included files, and the macros that TableGen starts with. */
record Includes(List<Path> folders, Set<String> macros) {
  static final Flag FOLDER = new Flag("I", "FOLDER", "Look for included files here");
  static final Flag MACRO = new Flag("D", "NAME", "Define a macro for #ifdef");

  static Includes of(CommandLine line) {
    return of(line.all(FOLDER), line.all(MACRO));
  }

  static Includes of(List<String> folders, List<String> macros) {
    return new Includes(folders.stream().map(Path::of).toList(), Set.copyOf(macros));
  }

  TableGenDialects dialects(Context context, SourceFile source, Supplements supplements) {
    return TableGenDialects.read(context, source, folders, macros, supplements);
  }

  Records records(Context context, SourceFile source) {
    return Records.read(context, source, folders, macros);
  }
}
