package org.mlir4j.ods.model;

import java.util.List;
import java.util.function.Function;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.gap.Gap;
import org.mlir4j.ods.gap.Supplements;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.ods.tablegen.Records;

/**
 * The dialects of one TableGen file.
 *
 * @param dialects those of which the file adds anything to the context
 */
public record Model(List<DialectModel> dialects, List<Gap> gaps) {
  /**
   * Reads the records, whose main file is the source. The context is asked what it has already, and
   * is not changed.
   */
  public static Model read(
      Context context, SourceFile source, Records records, Supplements supplements) {
    return Nesting.callOnLargeStack(
        () -> new ModelReader(context, source, records, supplements).read());
  }

  /** The dialects that the file is about, as against those that it only includes. */
  public List<DialectModel> subjects() {
    List<DialectModel> own = dialects.stream().filter(DialectModel::isSubject).toList();
    return own.isEmpty() ? dialects : own;
  }

  /** What reads single {@code Type} and {@code Attr} records. */
  public static Function<Def, Constraint> constraints(
      Context context, SourceFile source, Records records) {
    ModelReader reader = new ModelReader(context, source, records, new Supplements());
    reader.read();
    ConstraintReader constraints = reader.constraints;
    return def ->
        def.isA("Attr")
            ? constraints.ofAttribute(def, constraints.text(def.def("predicate")), "true")
            : constraints.ofType(def);
  }
}
