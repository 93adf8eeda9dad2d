package org.mlir4j.lsp;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.Pipe;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MessageActionItem;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.ShowMessageRequestParams;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.mlir4j.ir.Context;

/**
 * Drives a real server over streams, with one document. A place is given as text with a | at the
 * cursor.
 */
final class Editor implements LanguageClient, AutoCloseable {
  final LanguageServer server;
  final TextDocumentService documents;
  final BlockingQueue<String> messages = new LinkedBlockingQueue<>();
  TextDocumentIdentifier file = new TextDocumentIdentifier("untitled:a.mlir");
  String text = "";

  private final BlockingQueue<PublishDiagnosticsParams> published = new LinkedBlockingQueue<>();
  private final CompletableFuture<Boolean> ended;
  private final Pipe toServer = Pipe.open();
  private final Pipe toEditor = Pipe.open();
  private int version;

  Editor() throws IOException {
    this(_ -> Context.create(), "{}");
  }

  Editor(Function<Settings, Context> contexts, String options) throws IOException {
    ended =
        CompletableFuture.supplyAsync(
            () ->
                Server.serve(
                    Channels.newInputStream(toServer.source()),
                    Channels.newOutputStream(toEditor.sink()),
                    Settings.NONE,
                    contexts),
            work -> Thread.ofPlatform().daemon().start(work));
    Launcher<LanguageServer> launcher =
        LSPLauncher.createClientLauncher(
            this,
            Channels.newInputStream(toEditor.source()),
            Channels.newOutputStream(toServer.sink()));
    var _ = launcher.startListening();
    server = launcher.getRemoteProxy();
    documents = server.getTextDocumentService();
    InitializeParams start = new InitializeParams();
    start.setCapabilities(new ClientCapabilities());
    start.setInitializationOptions(JsonParser.parseString(options));
    server.initialize(start).orTimeout(60, TimeUnit.SECONDS).join();
  }

  void open(String content) {
    text = content;
    documents.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(file.getUri(), "", ++version, content)));
  }

  /** Replaces the first occurrence. */
  void edit(String old, String replacement) {
    int start = text.indexOf(old);
    Range range = new Range(position(start), position(start + old.length()));
    text = text.substring(0, start) + replacement + text.substring(start + old.length());
    documents.didChange(
        new DidChangeTextDocumentParams(
            new VersionedTextDocumentIdentifier(file.getUri(), ++version),
            List.of(new TextDocumentContentChangeEvent(range, replacement))));
  }

  Position at(String place) {
    assertThat(text).contains(place.replace("|", ""));
    return position(text.indexOf(place.replace("|", "")) + place.indexOf('|'));
  }

  private Position position(int index) {
    String before = text.substring(0, index);
    return new Position(
        (int) before.chars().filter(c -> c == '\n').count(), index - before.lastIndexOf('\n') - 1);
  }

  private int index(Position position) {
    int line = 0;
    for (int i = 0; i < position.getLine(); i++) {
      line = text.indexOf('\n', line) + 1;
    }
    return line + position.getCharacter();
  }

  /** The line, from 1, and the text of a range. */
  String show(Range range) {
    return (range.getStart().getLine() + 1)
        + ":"
        + text.substring(index(range.getStart()), index(range.getEnd()));
  }

  List<Diagnostic> diagnostics() throws InterruptedException {
    while (true) {
      PublishDiagnosticsParams next = requireNonNull(published.poll(60, TimeUnit.SECONDS));
      if (next.getVersion() != null && next.getVersion() == version) {
        return next.getDiagnostics();
      }
    }
  }

  List<String> problems() throws InterruptedException {
    return diagnostics().stream().map(problem -> show(problem.getRange())).toList();
  }

  List<String> definition(String place) {
    return documents.definition(new DefinitionParams(file, at(place))).join().getLeft().stream()
        .map(found -> show(found.getRange()))
        .toList();
  }

  List<String> references(String place) {
    return documents
        .references(new ReferenceParams(file, at(place), new ReferenceContext(false)))
        .join()
        .stream()
        .map(found -> show(found.getRange()))
        .toList();
  }

  String hover(String place) {
    Hover hover = documents.hover(new HoverParams(file, at(place))).join();
    return hover == null ? "" : hover.getContents().getRight().getValue();
  }

  List<CompletionItem> items(String place) {
    return documents.completion(new CompletionParams(file, at(place))).join().getRight().getItems();
  }

  List<String> complete(String place) {
    return items(place).stream().map(CompletionItem::getLabel).toList();
  }

  List<DocumentSymbol> outline() {
    return documents.documentSymbol(new DocumentSymbolParams(file)).join().stream()
        .map(symbol -> symbol.getRight())
        .toList();
  }

  /** The text as it would be. */
  String rename(String place, String name) {
    StringBuilder renamed = new StringBuilder(text);
    for (TextEdit edit :
        documents
            .rename(new RenameParams(file, at(place), name))
            .join()
            .getChanges()
            .get(file.getUri())
            .reversed()) {
      renamed.replace(
          index(edit.getRange().getStart()), index(edit.getRange().getEnd()), edit.getNewText());
    }
    return renamed.toString();
  }

  @Override
  public void close() throws IOException {
    server.shutdown().join();
    server.exit();
    assertThat(ended.join()).isTrue();
    toServer.sink().close();
    toEditor.sink().close();
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams diagnostics) {
    published.add(diagnostics);
  }

  @Override
  public void showMessage(MessageParams message) {
    messages.add(message.getMessage());
  }

  @Override
  public void logMessage(MessageParams message) {}

  @Override
  public void telemetryEvent(Object event) {}

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams request) {
    return CompletableFuture.completedFuture(null);
  }
}
