package org.mlir4j.capi;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.Collections;
import org.mlir4j.ir.MlirException;

/**
 * A C function and the user data that it takes last. Every callback of the API takes at most six
 * words, which all pass in registers, so one way of calling serves them all.
 */
record Callback(long function, long userData) {
  private static final int WORDS = 6;
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  ValueLayout.JAVA_LONG,
                  Collections.nCopies(WORDS, ValueLayout.JAVA_LONG).toArray(MemoryLayout[]::new)));

  boolean isPresent() {
    return function != 0;
  }

  /** Calls it with these words and then the user data. The caller cuts the result to its size. */
  long call(long... words) {
    long[] all = Arrays.copyOf(words, WORDS);
    all[words.length] = userData;
    return invoke(function, all);
  }

  /** Calls a function with these words alone. */
  static long invoke(long function, long... words) {
    if (function == 0) {
      throw MlirException.of("a callback is null");
    }
    long[] w = words.length == WORDS ? words : Arrays.copyOf(words, WORDS);
    return CallingThread.perform(() -> {
      try {
        return (long)
            CALL.invokeExact(MemorySegment.ofAddress(function), w[0], w[1], w[2], w[3], w[4], w[5]);
      } catch (Throwable e) {
        throw new IllegalStateException(e);
      }
    });
  }

  /** Gives text to a callback that takes strings. */
  void print(String text) {
    byte[] bytes = text.getBytes(UTF_8);
    write(bytes, 0, bytes.length);
  }

  /** Gives a callback that takes strings what is written, piece by piece. */
  void print(Writer writer) {
    try {
      writer.writeTo(stream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** What has bytes to write. */
  interface Writer {
    void writeTo(OutputStream stream) throws IOException;
  }

  OutputStream stream() {
    return new OutputStream() {
      @Override
      public void write(int single) {
        write(new byte[] {(byte) single}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int start, int length) {
        Callback.this.write(bytes, start, length);
      }
    };
  }

  private void write(byte[] bytes, int start, int length) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment piece = MemorySegment.ofArray(bytes).asSlice(start, length);
      call(arena.allocate(length + 1L).copyFrom(piece).address(), length);
    }
  }
}
