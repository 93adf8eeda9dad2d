package org.mlir4j.runtime;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A compiled program did something undefined. The stack trace tells which op it was. */
public final class Fault extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** A fault with this cause in words. */
  public Fault(String message) {
    super(message);
  }

  /**
   * What the program did that made the JVM or a check throw this; null if it is no fault of the
   * program.
   */
  public static @Nullable String explain(Throwable cause) {
    return switch (cause) {
      case Fault fault -> fault.getMessage();
      case IndexOutOfBoundsException _ when cameFrom(cause, Memory.class.getName()) ->
          "the pointer is null, or out of bounds for any memory";
      case IndexOutOfBoundsException _ ->
          "the access is out of bounds for the buffer that the memref is a view of";
      case StackOverflowError _ -> "the stack is full: the recursion is too deep, or has no end";
      case OutOfMemoryError _ -> "the Java heap is out of memory; -Xmx sets its size";
      case NullPointerException _ -> "a memref or function that is poison is used";
      case ClassCastException _ -> "the memref does not have the element type that it is used with";
      case IllegalStateException _,
          IllegalArgumentException _,
          UnsupportedOperationException _,
          WrongThreadException _
          when cameFrom(cause, "jdk.internal.foreign.")
              || cameFrom(cause, "jdk.internal.misc.ScopedMemoryAccess") ->
          "a memory segment cannot be used: " + cause.getMessage();
      default -> null;
    };
  }

  private static boolean cameFrom(Throwable cause, String prefix) {
    return Arrays.stream(cause.getStackTrace())
        .anyMatch(frame -> frame.getClassName().startsWith(prefix));
  }
}
