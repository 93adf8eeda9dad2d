package org.mlir4j.lsp;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.definition.OpDefinition;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.SourceFile;
import org.mlir4j.pdl.pdll.Pdll;
import org.mlir4j.pdl.pdll.syntax.Span;
import org.mlir4j.pdl.pdll.syntax.Syntax;

/** What is known of a PDLL document. */
final class PdllAnalysis implements Analysis {
  private static final Pattern BEFORE_OP_NAME = Pattern.compile(".*\\b[oO]p\\s*<\\s*");

  private final Context context;
  private final Text text;
  private final PdllDraft draft;

  /** Those in this document, in order. */
  private final List<Pdll.Mention> mentions;

  PdllAnalysis(Context context, Text text, List<Path> folders) {
    this.context = context;
    this.text = text;
    draft = new PdllDraft(context, text, folders);
    Map<Integer, Pdll.Mention> byStart = new TreeMap<>();
    for (Pdll.Mention mention : draft.file.mentions()) {
      if (isOwn(mention.span().source())) {
        byStart.put(mention.span().start(), mention);
      }
    }
    mentions = List.copyOf(byStart.values());
  }

  private boolean isOwn(@Nullable SourceFile source) {
    return source != null && source.name().equals(text.source().name());
  }

  @Override
  public Text text() {
    return text;
  }

  @Override
  public List<Diagnostic> problems() {
    return draft.problems;
  }

  private Optional<Pdll.Mention> mentionAt(int offset) {
    return mentions.stream()
        .filter(each -> each.span().start() <= offset && offset <= each.span().end())
        .findFirst();
  }

  private Occurrence occurrence(Pdll.Mention mention) {
    Span span = mention.span();
    return new Occurrence(
        span.start(),
        span.end(),
        mention.definition() instanceof FileLocation place
            && isOwn(place.source())
            && place.offset() == span.start());
  }

  @Override
  public @Nullable Occurrence nameAt(int offset) {
    return mentionAt(offset).map(this::occurrence).orElse(null);
  }

  @Override
  public @Nullable FileLocation definition(int offset) {
    return mentionAt(offset).map(mention -> mention.definition().file()).orElse(null);
  }

  @Override
  public List<Occurrence> occurrences(int offset) {
    return mentionAt(offset).stream()
        .flatMap(
            name -> mentions.stream().filter(each -> each.definition().equals(name.definition())))
        .map(this::occurrence)
        .toList();
  }

  @Override
  public List<TextEdit> rename(int offset, String newName) {
    List<Occurrence> places = occurrences(offset);
    if (places.stream().noneMatch(Occurrence::isDefinition)) {
      throw MlirException.of("there is no name here that this file defines");
    }
    if (!newName.matches("[A-Za-z_]\\w*")
        || newName.equals("_")
        || Syntax.KEYWORDS.contains(newName)) {
      throw MlirException.of("'%s' cannot be a name here", newName);
    }
    String old = text.slice(places.getFirst().start(), places.getFirst().end());
    if (draft.gaps.stream().anyMatch(gap -> text.slice(gap.start(), gap.end()).contains(old))) {
      throw MlirException.of("an item that may use this name has an error; mend that first");
    }
    if (!newName.equals(old) && isTaken(newName, old, itemAt(places.getFirst().start()))) {
      throw MlirException.of("that name is taken");
    }
    return places.stream()
        .map(place -> new TextEdit(text.range(place.start(), place.end()), newName))
        .toList();
  }

  /** A local name can clash only inside its item, or with a name at the top. */
  private boolean isTaken(String name, String old, @Nullable Span item) {
    List<String> global = draft.file.names();
    boolean isLocal = item != null && !global.contains(old);
    return global.contains(name)
        || mentions.stream()
            .map(Pdll.Mention::span)
            .anyMatch(span ->
                span.text().equals(name)
                    && (!isLocal || Objects.equals(item, itemAt(span.start()))));
  }

  private @Nullable Span itemAt(int offset) {
    return draft.file.items().stream()
        .map(Syntax.Item::span)
        .filter(span -> span.start() <= offset && offset <= span.end())
        .findFirst()
        .orElse(null);
  }

  @Override
  public @Nullable Hover hover(int offset) {
    int start = text.wordStart(offset);
    int end = text.wordEnd(offset);
    if (start < end && isAtOpName(start)) {
      OpDefinition definition = context.catalog().op(text.slice(start, end));
      return definition.isRegistered()
          ? new Hover(Markdown.content(Markdown.describe(definition)), text.range(start, end))
          : null;
    }
    return mentionAt(offset)
        .map(name ->
            new Hover(
                Markdown.content(Markdown.code("pdll", name.span().text() + ": " + name.type())),
                text.range(name.span().start(), name.span().end())))
        .orElse(null);
  }

  private boolean isAtOpName(int start) {
    return BEFORE_OP_NAME.matcher(text.slice(text.lineStart(start), start)).matches();
  }

  @Override
  public Choices complete(int offset) {
    int start = text.wordStart(offset);
    Choices choices = new Choices(text, start, offset);
    if (isAtOpName(start)) {
      choices.addOps(context, "");
      return choices;
    }
    Span item = itemAt(start);
    for (Pdll.Mention mention : mentions) {
      Span name = mention.span();
      if (item != null && name.start() >= item.start() && name.end() < start) {
        choices.add(
            name.text(), CompletionItemKind.Variable, choice -> choice.setDetail(mention.type()));
      }
    }
    Syntax.KEYWORDS.forEach(keyword -> choices.add(keyword, CompletionItemKind.Keyword));
    draft.file.names().reversed().forEach(name -> choices.add(name, CompletionItemKind.Function));
    return choices;
  }

  @Override
  public List<DocumentSymbol> outline() {
    List<DocumentSymbol> symbols = new ArrayList<>();
    for (Syntax.Item item : draft.file.items()) {
      switch (item) {
        case Syntax.PatternDefinition pattern ->
            symbols.add(symbol(item, pattern.name(), "Pattern", SymbolKind.Class));
        case Syntax.Routine routine ->
            symbols.add(
                symbol(
                    item,
                    routine.name(),
                    routine.isRewrite() ? "Rewrite" : "Constraint",
                    SymbolKind.Function));
        case Syntax.Include _ -> {}
      }
    }
    return symbols;
  }

  private DocumentSymbol symbol(
      Syntax.Item item, @Nullable Span name, String keyword, SymbolKind kind) {
    Span whole = item.span();
    return new DocumentSymbol(
        name == null ? keyword : name.text(),
        kind,
        text.range(whole.start(), whole.end()),
        name == null ? text.token(whole.start()) : text.range(name.start(), name.end()),
        keyword);
  }
}
