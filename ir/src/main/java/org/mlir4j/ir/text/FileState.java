package org.mlir4j.ir.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.memo.Repeats;

/** What all the printers of one text share. */
final class FileState {
  /** How aliases are treated. */
  enum Phase {
    WITHOUT_ALIASES,
    /**
     * Ops are written, on any thread, with a {@link Gap} for all that depends on the whole text.
     */
    DRAFT,
    /** The parts of the gaps' values are written only to see which aliases they use. */
    COLLECTING,
    /** The gaps are filled, in order. */
    WITH_ALIASES
  }

  final PrintOptions options;
  final Aliases aliases = new Aliases();
  private final Map<DistinctAttr, Integer> distinct = new HashMap<>();

  /** The resources that the text names, in order. */
  final Map<Resource, String> resources = new LinkedHashMap<>();

  private final Set<String> resourceNames = new HashSet<>();
  Phase phase;

  /** Made once a printer has written enough ops. A race only loses some entries. */
  @Nullable Repeats<LineWriter.Line> lines;

  FileState(PrintOptions options, Phase phase) {
    this.options = options;
    this.phase = phase;
  }

  /** Whether pieces of the text may be printed on several threads. */
  boolean printsInPieces() {
    return phase == Phase.DRAFT;
  }

  int numberOf(DistinctAttr attribute) {
    return phase == Phase.COLLECTING
        ? 0
        : distinct.computeIfAbsent(attribute, _ -> distinct.size());
  }

  String nameOf(Resource resource) {
    if (phase == Phase.COLLECTING) {
      return resource.name();
    }
    return resources.computeIfAbsent(
        resource,
        _ -> {
          String name = resource.name();
          for (int suffix = 1; !resourceNames.add(name); suffix++) {
            name = resource.name() + "_" + suffix;
          }
          return name;
        });
  }
}
