package org.mlir4j.lsp;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.lsp4j.DiagnosticRelatedInformation;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.Location;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Diagnostic;

/** Turns the diagnostics about one text of a document into the protocol's. */
record Problems(Document document, Text text) {
  /** One in another file, or nowhere, is shown at the start. */
  org.eclipse.lsp4j.Diagnostic convert(Diagnostic problem) {
    Location place = locate(problem);
    StringBuilder message = new StringBuilder(problem.message());
    List<DiagnosticRelatedInformation> related = new ArrayList<>();
    for (Diagnostic note : problem.notes()) {
      Location notePlace = locate(note);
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

  private @Nullable Location locate(Diagnostic problem) {
    return document.locate(text, problem.location() == null ? null : problem.location().file());
  }
}
