package org.mlir4j.lsp;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.mlir4j.ir.Diagnostic;

/**
 * Finds and publishes a document's problems once typing pauses. A further edit abandons the work.
 */
final class Checker {
  static final int PAUSE_MILLIS = 120;
  private static final int MOST_SHOWN = 1000;

  private final Supplier<LanguageClient> editor;
  private final Lane lane;

  Checker(Supplier<LanguageClient> editor, Lane lane) {
    this.editor = editor;
    this.lane = lane;
  }

  void schedule(Document document, int delayMillis) {
    Document.Version version = document.current;
    BooleanSupplier stale = () -> document.closed || document.current != version;
    lane.later(
        delayMillis,
        analyzer -> {
          if (stale.getAsBoolean()) {
            return;
          }
          List<Diagnostic> problems;
          try {
            Analysis analysis = analyzer.check(document, version.text(), stale);
            document.known = analysis;
            problems = analysis.problems();
          } catch (CancellationException _) {
            return;
          } catch (RuntimeException | StackOverflowError | OutOfMemoryError | LinkageError e) {
            problems = List.of(Lane.explain(e));
          }
          publish(document, version, problems);
        });
  }

  private synchronized void publish(
      Document document, Document.Version version, List<Diagnostic> problems) {
    if (!document.closed && document.current == version) {
      editor
          .get()
          .publishDiagnostics(
              new PublishDiagnosticsParams(
                  document.uri,
                  problems.stream()
                      .limit(MOST_SHOWN)
                      .map(new Problems(document, version.text())::convert)
                      .toList(),
                  version.number()));
    }
  }

  synchronized void close(Document document) {
    document.closed = true;
    editor.get().publishDiagnostics(new PublishDiagnosticsParams(document.uri, List.of()));
  }
}
