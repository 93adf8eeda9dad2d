package org.mlir4j.capi;

import static java.util.Objects.requireNonNull;

import java.io.OutputStream;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import org.mlir4j.ir.MlirException;

/** Where every call from C comes in. No exception leaves it. */
final class Entrance {
  private static final Map<String, List<Export>> HOLDERS = new HashMap<>();
  private static final List<Linked> LINKED = new CopyOnWriteArrayList<>();

  /** The functions {@code put} and {@code failWith} of start.c. */
  private static final AtomicLong PUT = new AtomicLong();

  private static final AtomicLong FAIL = new AtomicLong();

  private Entrance() {}

  /** A function that has been called. */
  private record Linked(Export export, List<Carrier> parameters, Carrier result) {
    void run(long frame) throws ReflectiveOperationException {
      Call call = new Call();
      int first = export.member() == null ? 0 : 1;
      Object[] arguments = new Object[first + parameters.size()];
      if (export.member() != null) {
        arguments[0] = export.member();
      }
      long at = frame;
      for (int i = first; i < arguments.length; i++) {
        Carrier carrier = parameters.get(i - first);
        arguments[i] = carrier.reader().read(call, at);
        at += (long) carrier.words() * Long.BYTES;
      }
      result.writer().write(call.session, frame, export.method().invoke(null, arguments));
    }
  }

  /** Called once, by start.c. Gives the address of {@link #enter}. */
  static long open(long putFunction, long failFunction) throws ReflectiveOperationException {
    PUT.set(putFunction);
    FAIL.set(failFunction);
    FunctionDescriptor type =
        FunctionDescriptor.of(
            ValueLayout.JAVA_BOOLEAN, ValueLayout.JAVA_LONG, ValueLayout.JAVA_LONG);
    MethodHandle enter =
        MethodHandles.lookup().findStatic(Entrance.class, "enter", type.toMethodType());
    return Linker.nativeLinker().upcallStub(enter, type, Arena.global()).address();
  }

  /** Runs a {@code Function} of start.c. It is false if not even a message could be made. */
  static boolean enter(long function, long frame) {
    try {
      try {
        int number = (int) Memory.word(function);
        (number == 0 ? link(function) : LINKED.get(number - 1)).run(frame);
      } catch (Throwable e) {
        fail(Memory.string(Memory.word(function, 2)), e);
      }
      return true;
    } catch (Throwable _) {
      return false;
    }
  }

  private static synchronized Linked link(long function) throws ClassNotFoundException {
    String holder = Memory.string(Memory.word(function, 1));
    String name = Memory.string(Memory.word(function, 2));
    if (!HOLDERS.containsKey(holder)) {
      HOLDERS.put(holder, Export.in(Class.forName(holder)));
    }
    Export export =
        requireNonNull(HOLDERS.get(holder)).stream()
            .filter(each -> each.name().equals(name))
            .findFirst()
            .orElseThrow();
    export.method().setAccessible(true);
    LINKED.add(new Linked(export, export.parameters(), export.result()));
    Memory.setWord(function, 0, LINKED.size());
    return LINKED.getLast();
  }

  /** Ends the process with a message, where upstream would fail an assertion or corrupt memory. */
  static void fail(String function, Throwable thrown) {
    Throwable cause =
        thrown instanceof InvocationTargetException wrapper ? wrapper.getTargetException() : thrown;
    String problem =
        switch (cause) {
          case MlirException error ->
              error.diagnostic().location() == null
                  ? error.diagnostic().message()
                  : error.diagnostic().toString();
          case OutOfMemoryError _ -> "out of memory; give the JVM more, as in MLIR4J_OPTS=-Xmx8g";
          case IllegalArgumentException _, IllegalStateException _, IndexOutOfBoundsException _ ->
              String.valueOf(cause.getMessage());
          default ->
              cause
                  + Arrays.stream(cause.getStackTrace())
                      .limit(1)
                      .map(frame -> " at " + frame)
                      .collect(Collectors.joining());
        };
    Callback.invoke(FAIL.get(), Arena.global().allocateFrom(function + ": " + problem).address());
  }

  /** Writes to C's standard error. */
  static void log(String text) {
    new Callback(PUT.get(), 1).print(text);
  }

  /** C's standard output. */
  static OutputStream out() {
    return new Callback(PUT.get(), 0).stream();
  }
}
