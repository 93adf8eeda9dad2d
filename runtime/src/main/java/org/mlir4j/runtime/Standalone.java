package org.mlir4j.runtime;

import static java.util.Objects.requireNonNull;

import java.io.BufferedInputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.Serializable;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * What the code of a program in a jar stands on: the objects that its classes use, read from a
 * resource beside them.
 */
public final class Standalone implements Function<String, Object> {
  /** The resource is named for the program's class, with this ending. */
  public static final String SUFFIX = ".objects";

  private final Printout printout = new Printout(System.out);
  private final Map<String, ?> objects;

  /** Stands in the resource for an object that each JVM makes anew. */
  public enum Service {
    PRINTOUT,
    WORKERS,
    SPARES,
    HELPERS
  }

  /**
   * Words the faults of a program.
   *
   * @param lines for each class, the place in the source of each line; empty if that is not known
   */
  public record Faults(String function, Map<String, List<String>> lines)
      implements UnaryOperator<Throwable>, Serializable {
    @Override
    public Throwable apply(Throwable cause) {
      String message = Fault.explain(cause);
      return message == null
          ? cause
          : new Fault(
              Arrays.stream(cause.getStackTrace())
                      .filter(frame -> lines.containsKey(frame.getClassName()))
                      .map(frame ->
                          requireNonNull(lines.get(frame.getClassName()))
                              .get(Math.max(0, frame.getLineNumber())))
                      .filter(place -> !place.isEmpty())
                      .findFirst()
                      .orElse(function)
                  + ": error: "
                  + message);
    }
  }

  private Standalone(Class<?> program) throws IOException, ClassNotFoundException {
    Map<Service, Object> services =
        Map.of(
            Service.PRINTOUT,
            printout,
            Service.WORKERS,
            new Workers(Runtime.getRuntime().availableProcessors()),
            Service.SPARES,
            new Spares(),
            Service.HELPERS,
            new RunnerHelpers(printout));
    try (ObjectInputStream in =
        new ObjectInputStream(
            new BufferedInputStream(
                requireNonNull(program.getResourceAsStream(program.getSimpleName() + SUFFIX)))) {
          {
            enableResolveObject(true);
          }

          @Override
          protected Object resolveObject(Object read) {
            return read instanceof Service ? requireNonNull(services.get(read)) : read;
          }
        }) {
      objects = cast(in.readObject());
    }
  }

  @SuppressWarnings("unchecked") // The compiler wrote the resource.
  private static Map<String, ?> cast(Object read) {
    return (Map<String, ?>) read;
  }

  /** Reads the objects of a program. */
  public static Function<String, Object> load(Class<?> program) {
    try {
      return new Standalone(program);
    } catch (IOException | ClassNotFoundException e) {
      throw new LinkageError("the jar of " + program.getName() + " is damaged", e);
    }
  }

  /** The objects of one class. */
  @Override
  public Object apply(String className) {
    return requireNonNull(objects.get(className));
  }

  /** The width of the vector registers, with a warning on standard error if they cannot be used. */
  public static int vectorBits() {
    return VectorUnit.bits(warning -> System.err.println("warning: " + warning));
  }

  /**
   * Calls a function that takes nothing, prints the list of its results, and gives the exit status.
   */
  public static int run(Function<String, Object> loaded, MethodHandle function)
      throws InterruptedException {
    Printout printout = ((Standalone) loaded).printout;
    // System.out would hide a full disk and a closed pipe.
    printout.redirect(new FileOutputStream(FileDescriptor.out));
    FutureTask<Object> call =
        new FutureTask<>(() -> {
          try {
            ((List<?>) function.invoke()).forEach(printout::result);
          } catch (Throwable e) {
            throw JavaFailure.of(e);
          }
          printout.flush();
          return printout;
        });
    Thread.ofPlatform().stackSize(Workers.STACK_BYTES).start(call);
    try {
      call.get();
      return 0;
    } catch (ExecutionException e) {
      if (printout.readerLeft()) {
        return 0;
      }
      Throwable cause = requireNonNull(e.getCause());
      System.err.println(
          (cause instanceof JavaFailure ? requireNonNull(cause.getCause()) : cause).getMessage());
      return 1;
    }
  }
}
