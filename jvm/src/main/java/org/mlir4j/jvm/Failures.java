package org.mlir4j.jvm;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.location.Location;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Routine;
import org.mlir4j.runtime.Fault;
import org.mlir4j.runtime.JavaFailure;
import org.mlir4j.runtime.Printout;

/**
 * Turns what compiled code throws into what its Java caller gets. The location stands in where the
 * op at fault is not known.
 */
record Failures(Classes classes, Printout printout, Location location)
    implements UnaryOperator<Throwable> {
  @Override
  public Throwable apply(Throwable cause) {
    String message = Fault.explain(cause);
    Throwable failure =
        cause instanceof JavaFailure
            ? requireNonNull(cause.getCause())
            : message == null
                ? cause
                : MlirException.at(
                    Objects.requireNonNullElse(classes.locate(cause), location), "%s", message);
    try {
      printout.flush();
    } catch (Fault e) {
      failure.addSuppressed(e);
    }
    return failure;
  }

  /** Runs a routine that is no bridge, and takes nothing. */
  void run(Routine routine) {
    try {
      routine.invoke(List.of());
    } catch (InvocationTargetException e) {
      throw unchecked(apply(requireNonNull(e.getCause())));
    }
  }

  static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException plain
        ? plain
        : new UndeclaredThrowableException(thrown);
  }
}
