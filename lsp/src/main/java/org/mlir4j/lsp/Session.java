package org.mlir4j.lsp;

import com.google.gson.JsonObject;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.InitializedParams;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.jsonrpc.services.JsonNotification;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.LanguageClient;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;

/** The start and the end of a conversation with an editor, and its settings. */
final class Session implements WorkspaceService {
  /** Whether the end was orderly. */
  final CompletableFuture<Boolean> ended = new CompletableFuture<>();

  private final Settings given;
  private final Lane requests;
  private final Lane checks;
  private final Supplier<LanguageClient> editor;
  final Documents documents;
  private Settings settings;
  private volatile boolean shutDown;

  Session(Settings given, Lane requests, Lane checks, Supplier<LanguageClient> editor) {
    this.given = given;
    this.requests = requests;
    this.checks = checks;
    this.editor = editor;
    documents = new Documents(requests, new Checker(editor, checks));
    settings = given;
  }

  @JsonRequest
  CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    settings = read(given, params.getInitializationOptions());
    load();
    ServerCapabilities can = new ServerCapabilities();
    can.setTextDocumentSync(TextDocumentSyncKind.Incremental);
    can.setDefinitionProvider(true);
    can.setReferencesProvider(true);
    can.setDocumentHighlightProvider(true);
    can.setHoverProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setRenameProvider(new RenameOptions(true));
    can.setCompletionProvider(new CompletionOptions(true, List.of("%", "^", "@", "#", "!", ".")));
    return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("mlir4j")));
  }

  private Settings read(Settings base, @Nullable Object sent) {
    try {
      return sent instanceof JsonObject object ? base.plus(object) : base;
    } catch (MlirException e) {
      complain(e.diagnostic());
      return settings;
    }
  }

  private void load() {
    checks.configure(settings, this::complain);
    requests.configure(settings, _ -> {});
    documents.checkAnew();
  }

  private void complain(Diagnostic problem) {
    editor.get().showMessage(new MessageParams(MessageType.Error, "mlir4j: " + problem));
  }

  @JsonRequest
  CompletableFuture<@Nullable Object> shutdown() {
    shutDown = true;
    return requests.answer(_ -> null);
  }

  @JsonNotification
  void initialized(InitializedParams params) {}

  @JsonNotification
  void exit() {
    ended.complete(shutDown);
  }

  @JsonNotification("$/setTrace")
  void setTrace(SetTraceParams params) {}

  /** Editors send other programs' sections too. */
  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {
    if (params.getSettings() instanceof JsonObject sent && sent.has("mlir4j")) {
      settings = read(given, sent);
      load();
    }
  }

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {}
}
