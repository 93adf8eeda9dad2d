package org.mlir4j.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.TextEdit;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.xref.CrossReferences;
import org.mlir4j.ir.xref.Mention;
import org.mlir4j.ir.xref.OpSpan;

/** Gives a definition and its uses another name, unless that would change what the text means. */
record MlirRenaming(Context context, Text text, CrossReferences index, Mention definition) {
  private static final Pattern LOCAL = Pattern.compile("\\d+|[A-Za-z_$.-][\\w$.-]*");
  private static final Pattern ALIAS = Pattern.compile("[A-Za-z_$-][\\w$-]*");

  /** The new name may have its sigil or not. */
  List<TextEdit> edits(String typed) {
    Mention.Kind kind = definition.kind();
    String name =
        !typed.isEmpty() && Mention.Kind.of(typed.charAt(0)) == kind ? typed.substring(1) : typed;
    if (kind == Mention.Kind.SYMBOL
        && name.startsWith("\"")
        && context.parseAttribute(name) instanceof StringAttr quoted) {
      name = quoted.value();
    }
    boolean isLocal = kind == Mention.Kind.VALUE || kind == Mention.Kind.BLOCK;
    if (kind == Mention.Kind.SYMBOL
        ? name.isEmpty()
        : !(isLocal ? LOCAL : ALIAS).matcher(name).matches()) {
      throw MlirException.of("'%s' cannot be a name here", typed);
    }
    Mention rival = index.rivalOf(definition, name);
    if (rival != null) {
      throw MlirException.of(
          "that name is taken, on line %s", text.position(rival.start()).getLine() + 1);
    }
    requireAllUsesKnown(isLocal);
    List<TextEdit> edits = new ArrayList<>();
    for (Mention mention : index.mentionsOf(definition)) {
      edits.add(
          new TextEdit(
              text.range(mention.start(), mention.end()),
              spell((char) text.bytes()[mention.start()], name)));
    }
    return edits;
  }

  private String spell(char sigil, String name) {
    return switch (sigil) {
      case '"' -> StringAttr.get(context, name).toString();
      case '@' -> SymbolRefAttr.get(StringAttr.get(context, name)).toString();
      default -> sigil + name;
    };
  }

  /** An op with an error may hold a use that was never read. */
  private void requireAllUsesKnown(boolean isLocal) {
    OpSpan function = isLocal ? index.opAt(definition.start()) : null;
    while (function != null
        && !(function.definition() != null
            && function.definition().isIsolated()
            && function.nameEnd() < definition.start())) {
      function = function.parent();
    }
    String name = index.nameOf(definition);
    for (OpSpan span : index.ops()) {
      if (span.op() == null
          && (function == null
              || (span.start() >= function.start() && span.end() <= function.end()))
          && text.slice(span.start(), span.end())
              .contains(
                  definition.kind() == Mention.Kind.SYMBOL
                      ? name
                      : text.slice(definition.start(), definition.end()))) {
        throw MlirException.of(
            "the op on line %s may use this name, and has an error; mend that first",
            text.position(span.start()).getLine() + 1);
      }
    }
  }
}
