package org.mlir4j.ods.model;

import org.mlir4j.ods.tablegen.Def;

/** What a record says of itself, in one line and in Markdown. Either may be empty. */
public record Prose(String summary, String description) {
  static Prose of(Def def) {
    return new Prose(text(def, "summary"), text(def, "description"));
  }

  /** A string field that may be absent or unset. */
  static String text(Def def, String field) {
    return def.has(field) && def.get(field) instanceof String text ? text : "";
  }
}
