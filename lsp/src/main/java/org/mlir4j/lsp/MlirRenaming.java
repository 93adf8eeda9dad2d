package org.mlir4j.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.TextEdit;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.OpDefinition;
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
    OpSpan scope = isLocal ? isolatedOpAround() : null;
    String spelling =
        definition.kind() == Mention.Kind.SYMBOL
            ? index.nameOf(definition)
            : text.slice(definition.start(), definition.end());
    for (OpSpan span : index.ops()) {
      boolean isInScope =
          scope == null || (span.start() >= scope.start() && span.end() <= scope.end());
      if (span.op() == null
          && isInScope
          && text.slice(span.start(), span.end()).contains(spelling)) {
        throw MlirException.of(
            "the op on line %s may use this name, and has an error; mend that first",
            text.position(span.start()).getLine() + 1);
      }
    }
  }

  /** The op whose own result is being renamed does not count. */
  private @Nullable OpSpan isolatedOpAround() {
    for (OpSpan span = index.opAt(definition.start()); span != null; span = span.parent()) {
      OpDefinition op = span.definition();
      if (op != null && op.isIsolated() && span.nameEnd() < definition.start()) {
        return span;
      }
    }
    return null;
  }
}
