package org.mlir4j.capi;

import java.util.List;
import java.util.Objects;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.location.Location;

/** Diagnostics.h. */
final class DiagnosticFunctions {
  private DiagnosticFunctions() {}

  /** A diagnostic while its handlers run. Two that say the same have different handles. */
  static final class Report {
    private final Diagnostic diagnostic;
    private final List<Report> notes;

    Report(Diagnostic diagnostic) {
      this.diagnostic = diagnostic;
      notes = diagnostic.notes().stream().map(Report::new).toList();
    }

    void release(Session session) {
      session.release(this);
      notes.forEach(note -> note.release(session));
    }
  }

  static void mlirDiagnosticPrint(Report report, Callback out) {
    out.print(report.diagnostic.message());
  }

  static Location mlirDiagnosticGetLocation(Report report, Session session) {
    return Objects.requireNonNullElse(
        report.diagnostic.location(), session.context().unknownLocation());
  }

  static int mlirDiagnosticGetSeverity(Report report) {
    return switch (report.diagnostic.severity()) {
      case ERROR -> 0;
      case WARNING -> 1;
      case NOTE -> 2;
      case REMARK -> 3;
    };
  }

  static long mlirDiagnosticGetNumNotes(Report report) {
    return report.notes.size();
  }

  static Report mlirDiagnosticGetNote(Report report, long position) {
    return Positions.at(report.notes, position);
  }

  static long mlirContextAttachDiagnosticHandler(
      Context context, Callback handler, Pointer delete) {
    return Session.of(context)
        .reporter
        .attach(handler, new Callback(delete.address(), handler.userData()));
  }

  static void mlirContextDetachDiagnosticHandler(Context context, long id) {
    Session.of(context).reporter.detach(id);
  }

  static void mlirEmitError(Location location, Pointer message, Session session) {
    session.report(
        new Diagnostic(Diagnostic.Severity.ERROR, location, Memory.string(message.address())));
  }
}
