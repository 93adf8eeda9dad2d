package org.mlir4j.rewrite.conversion;

import java.util.Arrays;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.definition.Folder;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.rewrite.Pattern;

/**
 * What a conversion asks of and tries on each kind of op, worked out once for all its runs and
 * threads.
 */
final class Treatments {
  /** That of one kind. */
  @SuppressWarnings("ArrayRecordComponent") // Read for each op, and never compared.
  record Treatment(
      OpDefinition definition,
      @Nullable Predicate<Operation> legal,
      @Nullable Predicate<Operation> recursive,
      Folder[] folders,
      Pattern[] patterns) {}

  /** That of the target when this was made. */
  final int revision;

  private final Conversion conversion;

  /** By definition id. A lost update is only computed again. */
  private @Nullable Treatment[] table = new Treatment[128];

  Treatments(Conversion conversion, int revision) {
    this.conversion = conversion;
    this.revision = revision;
  }

  Treatment of(OpDefinition definition) {
    @Nullable Treatment[] known = table;
    Treatment treatment = definition.id() < known.length ? known[definition.id()] : null;
    return treatment != null && treatment.definition == definition ? treatment : add(definition);
  }

  private Treatment add(OpDefinition definition) {
    Treatment treatment =
        new Treatment(
            definition,
            conversion.target().testFor(definition),
            conversion.target().recursiveTestFor(definition),
            conversion.folds && !definition.isConstant()
                ? definition.attached(Folder.class).toArray(new Folder[0])
                : new Folder[0],
            conversion.patterns.patternsFor(definition).toArray(new Pattern[0]));
    @Nullable Treatment[] known = table;
    known = definition.id() < known.length ? known : Arrays.copyOf(known, 2 * definition.id());
    known[definition.id()] = treatment;
    table = known;
    return treatment;
  }
}
