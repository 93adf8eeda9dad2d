package org.mlir4j.ir.text;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.Resource;

/** What all the printers of one text share. */
final class FileState {
  /** How aliases are treated. Most files have none, so the first attempt assumes so. */
  enum Phase {
    WITHOUT_ALIASES,
    HOPEFUL,
    COLLECTING,
    WITH_ALIASES
  }

  /** Ends a hopeful attempt, at something that can be printed only in order. */
  static final class NeedsSurvey extends RuntimeException {
    private static final long serialVersionUID = 1;

    NeedsSurvey() {
      super(null, null, false, false);
    }
  }

  final PrintOptions options;
  final Aliases aliases;
  private final Map<DistinctAttr, Integer> distinct = new HashMap<>();

  /** The resources that the text names, in order. */
  final Map<Resource, String> resources = new LinkedHashMap<>();

  private final Set<String> resourceNames = new HashSet<>();
  Phase phase;

  /**
   * Whether the text is printed on one thread, as the numbers of distinct attributes and the names
   * of resources need.
   */
  boolean inOrder;

  FileState(PrintOptions options, Phase phase) {
    this(options, phase, new Aliases(false));
  }

  private FileState(PrintOptions options, Phase phase, Aliases aliases) {
    this.options = options;
    this.phase = phase;
    this.aliases = aliases;
  }

  /** The state for a piece that another thread prints. */
  FileState forPiece() {
    return phase == Phase.COLLECTING ? new FileState(options, phase, new Aliases(true)) : this;
  }

  void requireSurvey() {
    if (phase == Phase.HOPEFUL) {
      throw new NeedsSurvey();
    }
  }

  /** Whether pieces of the text may be printed on several threads. */
  boolean printsInPieces() {
    return phase == Phase.HOPEFUL || (phase == Phase.WITH_ALIASES && !inOrder);
  }

  private void requireOrder() {
    if (printsInPieces()) {
      throw new NeedsSurvey();
    }
  }

  int numberOf(DistinctAttr attribute) {
    requireOrder();
    return phase == Phase.COLLECTING
        ? 0
        : distinct.computeIfAbsent(attribute, _ -> distinct.size());
  }

  String nameOf(Resource resource) {
    requireOrder();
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
