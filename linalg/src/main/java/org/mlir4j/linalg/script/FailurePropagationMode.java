package org.mlir4j.linalg.script;

import org.mlir4j.schema.Case;
import org.mlir4j.schema.Enumeration;

/** What a sequence does when a step fails silenceably. */
@Enumeration(width = 32)
public enum FailurePropagationMode {
  /** It stops, and fails in the same way. */
  @Case(value = 1)
  PROPAGATE,
  /** It goes on with the next step. */
  @Case(value = 2)
  SUPPRESS
}
