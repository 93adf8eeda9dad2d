package org.mlir4j.lsp;

import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ods.doc.Reference;

/** The text of hovers. */
final class Markdown {
  private static final int LONGEST_CODE = 600;

  private Markdown() {}

  static MarkupContent content(String markdown) {
    return new MarkupContent(MarkupKind.MARKDOWN, markdown);
  }

  /** A block of code, cut if it is long. Its fence is one that the code cannot close. */
  static String code(String language, String code) {
    String shown = code.length() > LONGEST_CODE ? code.substring(0, LONGEST_CODE) + "..." : code;
    String fence = "```";
    while (shown.contains(fence)) {
      fence += "`";
    }
    return fence + language + "\n" + shown + "\n" + fence + "\n";
  }

  static String describe(OpDefinition definition) {
    return definition.isRegistered() ? Reference.op(definition) : "";
  }
}
