package org.mlir4j.ir;

import java.util.Locale;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.location.Location;

/** Bad input or invalid IR. Its message is its diagnostic, as the command prints it. */
public class MlirException extends RuntimeException {
  private static final long serialVersionUID = 1;

  private transient Diagnostic diagnostic;

  /** An exception that carries this diagnostic. */
  public MlirException(Diagnostic diagnostic) {
    this.diagnostic = diagnostic;
  }

  /** An error at a location. Each {@code %s} in the format stands for an argument. */
  @SuppressWarnings("AnnotateFormatMethod")
  public static MlirException at(
      @Nullable Location location, String format, @Nullable Object... arguments) {
    String message = arguments.length == 0 ? format : String.format(Locale.ROOT, format, arguments);
    return new MlirException(new Diagnostic(Diagnostic.Severity.ERROR, location, message));
  }

  /** An error whose place is not known here. A parser or verifier above it supplies one. */
  public static MlirException of(String format, @Nullable Object... arguments) {
    return at(null, format, arguments);
  }

  /** What went wrong, and where. */
  public final Diagnostic diagnostic() {
    return diagnostic;
  }

  /** Adds a note, and returns this exception. */
  public final MlirException note(@Nullable Location location, String note) {
    diagnostic = diagnostic.withNote(location, note);
    return this;
  }

  /** Gives this exception a location if it has none, and returns it. */
  public final MlirException orAt(Location location) {
    if (diagnostic.location() == null) {
      diagnostic =
          new Diagnostic(diagnostic.severity(), location, diagnostic.message(), diagnostic.notes());
    }
    return this;
  }

  @Override
  public final String getMessage() {
    return diagnostic.toString();
  }
}
