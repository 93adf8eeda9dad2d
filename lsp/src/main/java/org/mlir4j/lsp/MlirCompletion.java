package org.mlir4j.lsp;

import java.util.List;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.xref.CrossReferences;
import org.mlir4j.ir.xref.Mention;
import org.mlir4j.ir.xref.OpSpan;

/**
 * What may be typed at the cursor: names after their sigil, ops where one starts, and else types.
 */
record MlirCompletion(Context context, Text text, CrossReferences index) {
  private static final Pattern BEFORE_OP = Pattern.compile("(.*\\{)?\\s*(%[^=(]*=\\s*)?\"?");
  private static final int LONGEST_LOOK_BACK = 1000;
  private static final List<String> TYPES =
      List.of(
          "i1", "i8", "i16", "i32", "i64", "index", "f16", "bf16", "f32", "f64", "memref", "tensor",
          "vector", "complex", "tuple", "none");

  Choices at(int offset) {
    int start = text.wordStart(offset);
    Mention.Kind kind = start == 0 ? null : Mention.Kind.of(text.bytes()[start - 1]);
    Choices choices = new Choices(text, kind == null ? start : start - 1, offset);
    String before = text.slice(Math.max(text.lineStart(start), start - LONGEST_LOOK_BACK), start);
    if (before.stripLeading().startsWith("//")) {
      return choices;
    }
    if (kind != null) {
      addNames(choices, kind, start - 1);
    } else if (BEFORE_OP.matcher(before).matches()) {
      OpSpan owner = index.ownerAt(start);
      OpDefinition around = owner == null ? null : owner.definition();
      String dialect = around == null ? "builtin" : around.defaultDialect();
      choices.addOps(context, before.endsWith("\"") ? "" : dialect);
    } else {
      TYPES.forEach(type -> choices.add(type, CompletionItemKind.TypeParameter));
    }
    return choices;
  }

  private void addNames(Choices choices, Mention.Kind kind, int sigil) {
    boolean isNested =
        kind == Mention.Kind.SYMBOL && sigil > 2 && text.slice(sigil - 2, sigil).equals("::");
    // The nearest values come first, in case there are too many.
    for (Mention name :
        (isNested ? symbolsIn(sigil - 2) : index.visibleAt(kind, sigil)).reversed()) {
      if (name.start() != sigil) {
        addName(choices, kind, name);
      }
    }
    if (kind == Mention.Kind.TYPE_ALIAS || kind == Mention.Kind.ATTRIBUTE_ALIAS) {
      boolean isType = kind == Mention.Kind.TYPE_ALIAS;
      for (String name : context.catalog().names(isType ? "type" : "attribute")) {
        choices.add((isType ? "!" : "#") + name, CompletionItemKind.Class);
      }
    }
  }

  private void addName(Choices choices, Mention.Kind kind, Mention name) {
    Consumer<CompletionItem> details = item -> item.setDetail(detailOf(name));
    if (kind == Mention.Kind.SYMBOL) {
      choices.add(
          SymbolRefAttr.get(StringAttr.get(context, index.nameOf(name))).toString(),
          CompletionItemKind.Function,
          details);
    } else {
      choices.add(text.slice(name.start(), name.end()), CompletionItemKind.Variable, details);
    }
  }

  private static @Nullable String detailOf(Mention name) {
    if (name.subject() instanceof Value value) {
      return value.type().toString();
    }
    return name.subject() instanceof Operation op ? op.opName() : null;
  }

  /** The symbols inside the one whose name ends at an offset. */
  private List<Mention> symbolsIn(int offset) {
    Mention name = index.mentionAt(offset);
    Mention table = name == null ? null : index.definitionOf(name);
    return table == null
        ? List.of()
        : index.ops().stream()
            .filter(span -> span.parent() != null && span.parent().symbol() == table)
            .flatMap(span -> Stream.ofNullable(span.symbol()))
            .toList();
  }
}
