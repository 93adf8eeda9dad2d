package org.mlir4j.ir.text;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * What a file keeps under {@code external_resources}, for tools rather than for its ops.
 *
 * @param groups for each group, its keys and their values as they are written
 */
public record ExternalResources(Map<String, Map<String, String>> groups) {
  /** Nothing. */
  public static final ExternalResources NONE = new ExternalResources(Map.of());

  /** These resources with a group replaced, or without it if there are no entries. */
  public ExternalResources with(String group, Map<String, String> entries) {
    Map<String, Map<String, String>> changed = new LinkedHashMap<>(groups);
    changed.compute(group, (_, _) -> entries.isEmpty() ? null : entries);
    return new ExternalResources(changed);
  }
}
