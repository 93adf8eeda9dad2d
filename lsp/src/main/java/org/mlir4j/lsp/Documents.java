package org.mlir4j.lsp;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightKind;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;

/** The open documents, and the answers to questions about them. */
final class Documents implements TextDocumentService {
  /** A question about the text that a document had when it was asked. */
  private record Question(Analyzer analyzer, Document document, Text text, int offset) {
    Analysis near() {
      return analyzer.around(document, text, offset);
    }

    Analysis ofName() {
      return analyzer.ofName(document, text, offset);
    }

    Range range(Analysis.Occurrence name) {
      return text.range(name.start(), name.end());
    }
  }

  private final Map<String, Document> open = new HashMap<>();
  private final Lane requests;
  private final Checker checker;

  Documents(Lane requests, Checker checker) {
    this.requests = requests;
    this.checker = checker;
  }

  /** Forgets what was read with other dialects. */
  void checkAnew() {
    for (Document document : open.values()) {
      document.current = new Document.Version(document.current.text(), document.current.number());
      document.known = null;
      checker.schedule(document, 0);
    }
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    Document document = new Document(params.getTextDocument());
    Document earlier = open.put(document.uri, document);
    if (earlier != null) {
      earlier.closed = true;
    }
    checker.schedule(document, 0);
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    Document document = open.get(params.getTextDocument().getUri());
    if (document != null) {
      Text text = document.current.text();
      for (TextDocumentContentChangeEvent change : params.getContentChanges()) {
        text = text.replace(change.getRange(), change.getText());
      }
      document.current =
          new Document.Version(
              text, Objects.requireNonNullElse(params.getTextDocument().getVersion(), 0));
      checker.schedule(document, Checker.PAUSE_MILLIS);
    }
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    Document document = open.remove(params.getTextDocument().getUri());
    if (document != null) {
      checker.close(document);
    }
  }

  /** Another document may include the file. */
  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    open.values().stream()
        .filter(document -> document.isPdll)
        .forEach(document -> checker.schedule(document, 0));
  }

  private <T extends @Nullable Object> CompletableFuture<T> ask(
      TextDocumentIdentifier file, Position position, Function<Question, T> answer) {
    Document document = open.get(file.getUri());
    Text text = document == null ? null : document.current.text();
    return requests.answer(analyzer -> {
      if (document == null || text == null) {
        throw MlirException.of("%s is not open", file.getUri());
      }
      return answer.apply(new Question(analyzer, document, text, text.offset(position)));
    });
  }

  private <T extends @Nullable Object> CompletableFuture<T> ask(
      TextDocumentPositionParams place, Function<Question, T> answer) {
    return ask(place.getTextDocument(), place.getPosition(), answer);
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return ask(
        params,
        it ->
            Either.forLeft(
                Stream.ofNullable(it.document.locate(it.text, it.near().definition(it.offset)))
                    .toList()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    return ask(
        params,
        it ->
            it.ofName().occurrences(it.offset).stream()
                .filter(name -> !name.isDefinition() || params.getContext().isIncludeDeclaration())
                .map(name -> new Location(it.document.uri, it.range(name)))
                .toList());
  }

  /** Editors ask for this as the cursor moves, so it does not wait for all of a long file. */
  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return ask(
        params,
        it ->
            it.near().occurrences(it.offset).stream()
                .map(name ->
                    new DocumentHighlight(
                        it.range(name),
                        name.isDefinition()
                            ? DocumentHighlightKind.Write
                            : DocumentHighlightKind.Read))
                .toList());
  }

  @Override
  public CompletableFuture<@Nullable Hover> hover(HoverParams params) {
    return this.<@Nullable Hover>ask(params, it -> it.near().hover(it.offset));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return ask(params, it -> Either.forRight(it.near().complete(it.offset).list()));
  }

  @Override
  public CompletableFuture<CompletionItem> resolveCompletionItem(CompletionItem item) {
    return requests.answer(analyzer -> Choices.describe(analyzer.context(), item));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return ask(
        params.getTextDocument(),
        new Position(0, 0),
        it ->
            it.near().outline().stream()
                .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                .toList());
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return ask(
        params,
        it -> {
          Analysis.Occurrence name = it.near().nameAt(it.offset);
          if (name == null) {
            throw MlirException.of("there is no name here");
          }
          return Either3.forFirst(it.range(name));
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return ask(
        params,
        it ->
            new WorkspaceEdit(
                Map.of(it.document.uri, it.ofName().rename(it.offset, params.getNewName()))));
  }
}
