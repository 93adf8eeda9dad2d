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

  CudaLibrary(SymbolLookup driver) {
    symbols = driver.or(Linker.nativeLinker().defaultLookup());
  }

  /** The library that the system has. */
  static CudaLibrary installed() {
    String file =
        System.getProperty("os.name").startsWith("Windows") ? "nvcuda.dll" : "libcuda.so.1";
    try {
      return new CudaLibrary(SymbolLookup.libraryLookup(file, Arena.global()));
    } catch (IllegalArgumentException _) {
      throw MlirException.of(
          "there is no CUDA device: NVIDIA's driver library %s is not installed", file);
    }
  }

  /** Calls a function with ints, longs and native segments, and fails unless it succeeds. */
  void call(String name, Object... arguments) {
    check(name, status(name, arguments));
  }

  /**
   * As {@link #call}, with segments that may be Java arrays. No collection runs meanwhile, so the
   * function must not wait.
   */
  void copy(String name, Object... arguments) {
    check(name, invoke(name, arguments, Linker.Option.critical(true)));
  }

  /** Calls a function whose first parameter is the place for a handle or an int, which it gives. */
  long get(String name, Object... arguments) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment result = arena.allocate(ValueLayout.JAVA_LONG);
      call(name, Stream.concat(Stream.of(result), Stream.of(arguments)).toArray());
      return result.get(ValueLayout.JAVA_LONG, 0);
    }
  }

  void check(String name, int status) {
    if (status != 0) {
      throw MlirException.of("CUDA's %s failed: %s", name, describe(status));
    }
  }

  private String describe(int status) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = arena.allocate(ValueLayout.ADDRESS);
      return status("cuGetErrorString", status, text) == 0
          ? text.get(ValueLayout.ADDRESS, 0).reinterpret(Long.MAX_VALUE).getString(0)
          : "status " + status;
    }
  }

  int status(String name, Object... arguments) {
    return invoke(name, arguments);
  }

  private int invoke(String name, Object[] arguments, Linker.Option... options) {
    MethodHandle function = functions.computeIfAbsent(name, _ -> link(name, arguments, options));
    try {
      return (int) function.invokeExact(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new UndeclaredThrowableException(e);
    }
  }

  private MethodHandle link(String name, Object[] arguments, Linker.Option[] options) {
    MemorySegment address =
        symbols
            .find(name)
            .orElseThrow(() -> MlirException.of("NVIDIA's driver is too old to have %s", name));
    MemoryLayout[] layouts =
        Stream.of(arguments).map(CudaLibrary::layoutOf).toArray(MemoryLayout[]::new);
    return Linker.nativeLinker()
        .downcallHandle(address, FunctionDescriptor.of(ValueLayout.JAVA_INT, layouts), options)
        .asSpreader(Object[].class, arguments.length);
  }

  private static MemoryLayout layoutOf(Object argument) {
    return switch (argument) {
      case Integer _ -> ValueLayout.JAVA_INT;
      case Long _ -> ValueLayout.JAVA_LONG;
      default -> ValueLayout.ADDRESS;
    };
  }
}
