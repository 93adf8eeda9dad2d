package org.mlir4j.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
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
                      .map(problem -> convert(document, version.text(), problem))
                      .toList(),
                  version.number()));
    }
  }

  synchronized void close(Document document) {
    document.closed = true;
    editor.get().publishDiagnostics(new PublishDiagnosticsParams(document.uri, List.of()));
  }

  private static org.eclipse.lsp4j.Diagnostic convert(
      Document document, Text text, Diagnostic problem) {
    Location place = locate(document, text, problem);
    StringBuilder message = new StringBuilder(problem.message());
    List<DiagnosticRelatedInformation> related = new ArrayList<>();
    for (Diagnostic note : problem.notes()) {
      Location notePlace = locate(document, text, note);
      if (notePlace == null) {
        message.append('\n').append(note.message());
      } else {
        related.add(new DiagnosticRelatedInformation(notePlace, note.message()));
      }
    }
    org.eclipse.lsp4j.Diagnostic converted =
        new org.eclipse.lsp4j.Diagnostic(
            place != null && place.getUri().equals(document.uri)
                ? place.getRange()
                : text.range(0, 0),
            message.toString(),
            switch (problem.severity()) {
              case ERROR -> DiagnosticSeverity.Error;
              case WARNING -> DiagnosticSeverity.Warning;
              case REMARK, NOTE -> DiagnosticSeverity.Information;
            },
            "mlir4j");
    converted.setRelatedInformation(related);
    return converted;
  }

  private static @Nullable Location locate(Document document, Text text, Diagnostic problem) {
    return document.locate(text, problem.location() == null ? null : problem.location().file());
  }
}
