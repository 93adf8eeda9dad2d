package org.mlir4j.ir;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.CallSiteLocation;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;
import org.mlir4j.ir.location.SourceFile;

/** A message about a place in the input, with notes about related places. */
public record Diagnostic(
    Severity severity, @Nullable Location location, String message, List<Diagnostic> notes) {
  private static final int MAX_QUOTED_BYTES = 400;
  private static final int MAX_CALLERS = 10;

  /** How serious a diagnostic is. */
  public enum Severity {
    ERROR,
    WARNING,
    REMARK,
    NOTE;

    /** The word that stands before the message. */
    public String keyword() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /** A diagnostic without notes. */
  public Diagnostic(Severity severity, @Nullable Location location, String message) {
    this(severity, location, message, List.of());
  }

  /** This diagnostic with one more note. */
  public Diagnostic withNote(@Nullable Location at, String note) {
    List<Diagnostic> more = new ArrayList<>(notes);
    more.add(new Diagnostic(Severity.NOTE, at, note));
    return new Diagnostic(severity, location, message, List.copyOf(more));
  }

  /**
   * {@code file:line:column: error: message}, the source line with a caret, the calls through which
   * the place was inlined, and the notes.
   */
  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    FileLocation file = location == null ? null : location.file();
    if (file != null) {
      text.append(file.position()).append(": ");
    }
    text.append(severity.keyword()).append(": ").append(message);
    SourceFile source = file == null ? null : file.source();
    if (file != null && source != null) {
      text.append('\n').append(source.quote(file.offset(), MAX_QUOTED_BYTES));
    }
    for (FileLocation caller : callers()) {
      text.append('\n').append(new Diagnostic(Severity.NOTE, caller, "called from here"));
    }
    for (Diagnostic note : notes) {
      text.append('\n').append(note);
    }
    return text.toString();
  }

  /** The places of the nearest calls, innermost first. */
  private List<FileLocation> callers() {
    if (!(location instanceof CallSiteLocation)) {
      return List.of();
    }
    List<FileLocation> places = new ArrayList<>();
    Deque<Location> pending = new ArrayDeque<>(List.of(location));
    for (int frames = 0; frames <= MAX_CALLERS && !pending.isEmpty(); ) {
      Location next = pending.pop();
      if (next instanceof CallSiteLocation site) {
        pending.push(site.caller());
        pending.push(site.callee());
      } else {
        frames++;
        Optional.ofNullable(next.file()).ifPresent(places::add);
      }
    }
    return places.isEmpty() ? places : places.subList(1, places.size());
  }
}
