package org.mlir4j.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.TableGenDialects;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.tablegen.Records;

/** The flags of every command that reads TableGen. */
final class Includes {
  static final Flag FOLDER = new Flag("I", "FOLDER", "Look for included files here");
  static final Flag MACRO = new Flag("D", "NAME", "Define a macro for #ifdef");

  private Includes() {}

  static List<Path> folders(CommandLine line) {
    return line.all(FOLDER).stream().map(Path::of).toList();
  }

  static TableGenDialects dialects(
      CommandLine line, Context context, SourceFile source, Supplements supplements) {
    return TableGenDialects.read(
        context, source, folders(line), Set.copyOf(line.all(MACRO)), supplements);
  }

  static Records read(CommandLine line, Context context, SourceFile source) {
    return Records.read(context, source, folders(line), Set.copyOf(line.all(MACRO)));
  }
}
