package org.mlir4j.ods.model;

import org.mlir4j.ods.tablegen.Def;

/** What a record says of itself, in one line and in Markdown. Either may be empty. */
public record Prose(String summary, String description) {
  static Prose of(Def def) {
    return new Prose(def.text("summary"), def.text("description"));
  }
}
