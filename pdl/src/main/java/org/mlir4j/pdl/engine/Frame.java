package org.mlir4j.pdl.engine;

import org.jspecify.annotations.Nullable;

/**
 * The state of one run of the matcher or of a rewrite. A slot holds an entity, a list of them, or
 * null for none.
 */
final class Frame {
  final @Nullable Object[] slots;

  /** The best match so far. */
  @Nullable Match match;

  /** What a rewrite changes IR through. */
  @Nullable Edit edit;

  /** Whether the function has ended, and not just one round of a loop. */
  boolean finished;

  Frame(Program program) {
    slots = new Object[program.slotCount];
  }
}
