package org.mlir4j.gpu.device;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.reflect.UndeclaredThrowableException;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.mlir4j.ir.MlirException;

/** The functions of NVIDIA's driver library and of C's, each of which gives a status. */
final class CudaLibrary {
  private final SymbolLookup symbols;
  private final Map<String, MethodHandle> functions = new HashMap<>();

  CudaLibrary() {
    String file =
        System.getProperty("os.name").startsWith("Windows") ? "nvcuda.dll" : "libcuda.so.1";
    try {
      symbols =
          SymbolLookup.libraryLookup(file, Arena.global())
              .or(Linker.nativeLinker().defaultLookup());
    } catch (IllegalArgumentException _) {
      throw MlirException.of(
          "there is no CUDA device: NVIDIA's driver library %s is not installed", file);
    }
  }

  /** Calls a function with ints, longs and segments, and fails unless it succeeds. */
  void call(String name, Object... arguments) {
    check(name, status(name, arguments));
  }

  /** Calls a function whose first parameter is the place for a handle or an int, which it gives. */
  long get(String name, Object... arguments) {
    long[] result = {0};
    call(
        name,
        Stream.concat(Stream.of(MemorySegment.ofArray(result)), Stream.of(arguments)).toArray());
    return result[0];
  }

  void check(String name, int status) {
    if (status != 0) {
      throw MlirException.of("CUDA's %s failed: %s", name, describe(status));
    }
  }

  private String describe(int status) {
    long[] text = {0};
    return status("cuGetErrorString", status, MemorySegment.ofArray(text)) == 0
        ? MemorySegment.ofAddress(text[0]).reinterpret(Long.MAX_VALUE).getString(0)
        : "status " + status;
  }

  int status(String name, Object... arguments) {
    MethodHandle function = functions.computeIfAbsent(name, _ -> link(name, arguments));
    try {
      return (int) function.invokeExact(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new UndeclaredThrowableException(e);
    }
  }

  /** Only a call that takes segments holds off the collector, which lets them be Java arrays. */
  private MethodHandle link(String name, Object[] arguments) {
    MemoryLayout[] layouts =
        Stream.of(arguments)
            .map(argument ->
                argument instanceof Integer
                    ? ValueLayout.JAVA_INT
                    : argument instanceof Long ? ValueLayout.JAVA_LONG : ValueLayout.ADDRESS)
            .toArray(MemoryLayout[]::new);
    Linker.Option[] options =
        Stream.of(arguments).anyMatch(MemorySegment.class::isInstance)
            ? new Linker.Option[] {Linker.Option.critical(true)}
            : new Linker.Option[0];
    return Linker.nativeLinker()
        .downcallHandle(
            symbols
                .find(name)
                .orElseThrow(() -> MlirException.of("NVIDIA's driver is too old to have %s", name)),
            FunctionDescriptor.of(ValueLayout.JAVA_INT, layouts),
            options)
        .asSpreader(Object[].class, arguments.length);
  }
}
