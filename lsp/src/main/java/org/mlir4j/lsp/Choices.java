package org.mlir4j.lsp;

import com.google.gson.JsonPrimitive;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.definition.OpDefinition;

/** The completions of one word. Only those that hold what was typed, in its order, are kept. */
final class Choices {
  /** With more, the editor is told to ask again as the word grows. */
  private static final int MOST = 300;

  private final Range range;
  private final String typed;
  private final List<CompletionItem> starting = new ArrayList<>();
  private final List<CompletionItem> others = new ArrayList<>();
  private final Set<String> labels = new HashSet<>();

  Choices(Text text, int start, int end) {
    range = text.range(start, end);
    typed = text.slice(start, end);
  }

  void add(String label, CompletionItemKind kind) {
    add(label, kind, _ -> {});
  }

  void add(String label, CompletionItemKind kind, Consumer<CompletionItem> details) {
    List<CompletionItem> items = label.startsWith(typed) ? starting : others;
    if (items.size() < MOST && holdsTyped(label) && labels.add(label)) {
      CompletionItem item = new CompletionItem(label);
      item.setKind(kind);
      item.setTextEdit(Either.forLeft(new TextEdit(range, label)));
      details.accept(item);
      items.add(item);
    }
  }

  /**
   * Adds all ops, and those of one dialect also without its name. With nothing typed, dialects
   * stand for theirs.
   */
  void addOps(Context context, String defaultDialect) {
    for (String name : context.catalog().names("op")) {
      int dot = name.indexOf('.');
      if (name.substring(0, dot).equals(defaultDialect)) {
        add(name.substring(dot + 1), CompletionItemKind.Operator, item -> item.setData(name));
      }
      if (typed.isEmpty()) {
        add(name.substring(0, dot), CompletionItemKind.Module);
      } else {
        add(name, CompletionItemKind.Operator, item -> item.setData(name));
      }
    }
  }

  private boolean holdsTyped(String label) {
    int at = 0;
    for (int i = 0; i < typed.length() && at >= 0; i++) {
      int found = label.indexOf(typed.charAt(i), at);
      at = found < 0 ? -1 : found + 1;
    }
    return at >= 0;
  }

  CompletionList list() {
    List<CompletionItem> items =
        Stream.concat(starting.stream(), others.stream()).limit(MOST).toList();
    return new CompletionList(items.size() == MOST || typed.isEmpty(), items);
  }

  /** Describes an op only when it is picked, as that loads its definition. */
  static CompletionItem describe(Context context, CompletionItem item) {
    if (item.getData() instanceof JsonPrimitive name) {
      OpDefinition definition = context.catalog().op(name.getAsString());
      item.setDetail(definition.summary());
      item.setDocumentation(Markdown.content(Markdown.describe(definition)));
    }
    return item;
  }
}
