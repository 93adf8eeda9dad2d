package org.mlir4j.ods;

import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.Uniqued;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.ods.model.Constraint;
import org.mlir4j.ods.model.Model;
import org.mlir4j.ods.tablegen.Def;
import org.mlir4j.ods.tablegen.Records;

/** The type and attribute constraints of a TableGen file, as tests that can run. */
public final class TableGenConstraints {
  private final Function<Def, Constraint> reader;

  /** For the records whose main file is the source. The context is not changed. */
  public TableGenConstraints(Context context, SourceFile source, Records records) {
    reader = Nesting.callOnLargeStack(() -> Model.constraints(context, source, records));
  }

  /**
   * The test of a {@code Type} or an {@code Attr} record, or null if part of it exists only as C++.
   */
  public @Nullable Predicate<Uniqued> test(Def def) {
    Constraint constraint = Nesting.callOnLargeStack(() -> reader.apply(def));
    return constraint.unknown().isEmpty() ? constraint.test()::holdsOf : null;
  }
}
