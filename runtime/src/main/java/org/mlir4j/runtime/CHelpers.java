package org.mlir4j.runtime;

import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;
import org.jspecify.annotations.Nullable;

/**
 * The C functions that would end the JVM or that no library exports, and the runner's helpers that
 * take pointers.
 */
@SuppressWarnings("DoNotCallSuggester") // Generated code calls those that only throw.
public final class CHelpers {
  private final Printout out;
  private final Deque<Long> exitHandlers = new ConcurrentLinkedDeque<>();

  /** Helpers that print here. */
  public CHelpers(Printout out) {
    this.out = out;
  }

  /** The method that stands for a C function, if one does. */
  public static @Nullable String methodFor(String function) {
    return switch (function) {
      case "exit", "abort", "atexit", "printString", "memrefCopy" -> function;
      case "_exit", "_Exit" -> "exitAtOnce";
      case "__assert_fail" -> "assertionFailed";
      default -> null;
    };
  }

  public void exit(int status) {
    throw new ProgramExit(status);
  }

  public void exitAtOnce(int status) {
    exitHandlers.clear();
    exit(status);
  }

  public void abort() {
    throw new Fault("the program called abort");
  }

  public void assertionFailed(long condition, long file, int line, long function) {
    throw new Fault(
        "assertion failed in "
            + Memory.string(function)
            + " at "
            + Memory.string(file)
            + ":"
            + line
            + ": "
            + Memory.string(condition));
  }

  public int atexit(long handler) {
    exitHandlers.push(handler);
    return 0;
  }

  /** Takes the address of the next function to call at exit; 0 when there is none. */
  public long nextExitHandler() {
    return Objects.requireNonNullElse(exitHandlers.poll(), 0L);
  }

  public void printString(long text) {
    out.text(Memory.string(text));
  }

  /** Each of the two points to a rank and the address of a descriptor. */
  public void memrefCopy(long elementBytes, long source, long target) {
    Descriptors.readUnranked(source, (int) elementBytes)
        .copyTo(Descriptors.readUnranked(target, (int) elementBytes));
  }
}
