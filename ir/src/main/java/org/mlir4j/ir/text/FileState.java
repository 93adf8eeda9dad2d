package org.mlir4j.ir.text;

import java.util.HashMap;
import java.util.Map;
import org.mlir4j.ir.attribute.DistinctAttr;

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
  final Aliases aliases = new Aliases();
  private final Map<DistinctAttr, Integer> distinct = new HashMap<>();
  Phase phase;

  FileState(PrintOptions options, Phase phase) {
    this.options = options;
    this.phase = phase;
  }

  void requireSurvey() {
    if (phase == Phase.HOPEFUL) {
      throw new NeedsSurvey();
    }
  }

  int numberOf(DistinctAttr attribute) {
    requireSurvey();
    return phase == Phase.COLLECTING
        ? 0
        : distinct.computeIfAbsent(attribute, _ -> distinct.size());
  }
}
