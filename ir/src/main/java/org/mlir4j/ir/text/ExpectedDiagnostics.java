package org.mlir4j.ir.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.FileLocation;
import org.mlir4j.ir.location.Location;

/**
 * The diagnostics that a text announces in comments such as <code>
 * expected-error &#64;+1 {{part of the message}}</code>. The place is this line, an offset, {@code
 * above}, {@code below} or {@code unknown}. After {@code -re}, double braces inside the message
 * hold a regular expression.
 */
public final class ExpectedDiagnostics {
  private static final Pattern COMMENT =
      Pattern.compile(
          "expected-(error|note|remark|warning)(-re)? *(?:@([+-]\\d{1,9}|above|below|unknown))? *\\{\\{(.*)}}\\s*$");
  private static final Pattern EMBEDDED = Pattern.compile("\\{\\{(.*?)}}");

  private static final class Expectation {
    final String severity;
    final Pattern message;
    final Location comment;

    /** 0 for a diagnostic without a place in the file. */
    long line;

    boolean met;

    Expectation(String severity, Pattern message, Location comment) {
      this.severity = severity;
      this.message = message;
      this.comment = comment;
    }
  }

  private final List<Expectation> expectations = new ArrayList<>();
  private final List<Diagnostic> unexpected = new ArrayList<>();

  /** Reads a chunk's comments. */
  public ExpectedDiagnostics(Context context, Chunk chunk) {
    List<Expectation> waiting = new ArrayList<>();
    int line = chunk.source().line(chunk.start());
    int lastPlain = line;
    int offset = chunk.start();
    for (String text :
        new String(chunk.source().bytes(), offset, chunk.end() - offset, ISO_8859_1)
            .split("\n", -1)) {
      Matcher comment = COMMENT.matcher(new String(text.getBytes(ISO_8859_1), UTF_8));
      if (comment.find()) {
        Location location =
            FileLocation.at(context, chunk.source(), offset + text.indexOf("expected-"));
        Expectation expectation =
            new Expectation(
                comment.group(1),
                message(comment.group(4), comment.group(2) != null, location),
                location);
        String place = Objects.requireNonNullElse(comment.group(3), "+0");
        expectation.line =
            place.equals("above")
                ? lastPlain
                : Scanner.isLetter(place.charAt(0)) ? 0 : line + Long.parseLong(place);
        expectations.add(expectation);
        if (place.equals("below")) {
          waiting.add(expectation);
        }
      } else {
        lastPlain = line;
        for (Expectation expectation : waiting) {
          expectation.line = line;
        }
        waiting.clear();
      }
      offset += text.length() + 1;
      line++;
    }
  }

  private static Pattern message(String text, boolean embedsExpressions, Location location) {
    String quoted =
        embedsExpressions
            ? "\\Q" + EMBEDDED.matcher(text).replaceAll("\\\\E(?:$1)\\\\Q") + "\\E"
            : Pattern.quote(text);
    try {
      return Pattern.compile(quoted);
    } catch (java.util.regex.PatternSyntaxException e) {
      throw MlirException.at(
          location, "this regular expression is malformed: %s", e.getDescription());
    }
  }

  /** Whether the text announces nothing. */
  public boolean isEmpty() {
    return expectations.isEmpty();
  }

  /** Matches a diagnostic and its notes against what was announced. */
  public void accept(Diagnostic diagnostic) {
    FileLocation file = diagnostic.location() == null ? null : diagnostic.location().file();
    Expectation match = null;
    for (Expectation each : expectations) {
      if (each.line == (file == null ? 0 : file.line())
          && each.severity.equals(diagnostic.severity().keyword())
          && each.message.matcher(diagnostic.message()).find()
          && (match == null || match.met)) {
        match = each;
      }
    }
    if (match != null) {
      match.met = true;
    } else if (diagnostic.severity() != Diagnostic.Severity.NOTE) {
      unexpected.add(
          new Diagnostic(
              Diagnostic.Severity.ERROR,
              diagnostic.location(),
              "unexpected " + diagnostic.severity().keyword() + ": " + diagnostic.message()));
    }
    diagnostic.notes().forEach(this::accept);
  }

  /**
   * An error for each diagnostic, other than a note, that was not announced, and for each that was
   * but did not come.
   */
  public List<Diagnostic> mismatches() {
    List<Diagnostic> all = new ArrayList<>(unexpected);
    for (Expectation each : expectations) {
      if (!each.met) {
        all.add(
            new Diagnostic(
                Diagnostic.Severity.ERROR,
                each.comment,
                "this " + each.severity + " did not come"));
      }
    }
    return all;
  }
}
