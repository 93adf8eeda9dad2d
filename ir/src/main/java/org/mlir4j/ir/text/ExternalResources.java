package org.mlir4j.ir.text;

import java.util.Map;

/**
 * What a file keeps under {@code external_resources}, for tools rather than for its ops.
 *
 * @param groups for each group, its keys and their values as they are written
 */
public record ExternalResources(Map<String, Map<String, String>> groups) {
  /** Nothing. */
  public static final ExternalResources NONE = new ExternalResources(Map.of());
}
