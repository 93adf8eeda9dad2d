package org.mlir4j.runtime;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The C library and the user's shared libraries, as one program calls them and is called back. */
public final class CLibrary {
  private static final int SIGPIPE = 13;

  private record Nested(
      MethodHandle target, FunctionDescriptor descriptor, int parameter, Map<Long, Long> stubs) {}

  private final Map<Long, Nested> nested = new ConcurrentHashMap<>();
  private final Arena arena = Arena.ofAuto();
  private final List<Path> paths;
  private final Printout printout;
  private final Runnable flush = this::flush;
  private @Nullable SymbolLookup lookup;
  private @Nullable MethodHandle fflush;

  /** What a callback threw. It cannot pass through C, so it waits until C has returned. */
  private volatile @Nullable Throwable pending;

  /** The libraries are loaded when a symbol is first wanted. */
  public CLibrary(List<Path> paths, Printout printout) {
    this.paths = List.copyOf(paths);
    this.printout = printout;
  }

  /** The address of a function or a variable, or 0. */
  public synchronized long find(String name) {
    if (lookup == null) {
      SymbolLookup all = Linker.nativeLinker().defaultLookup();
      for (Path path : paths.reversed()) {
        all = load(path).or(all);
      }
      lookup = all;
    }
    // Compilers call a library of their own to multiply and divide complex numbers.
    return lookup
        .find(name)
        .or(() ->
            name.matches("__(mul|div)[sd]c3")
                ? load(Path.of("libgcc_s.so.1")).find(name)
                : Optional.empty())
        .map(MemorySegment::address)
        .orElse(0L);
  }

  /** A library stays loaded, since C may have kept pointers into it. */
  private static SymbolLookup load(Path path) {
    try {
      return Files.exists(path)
          ? SymbolLookup.libraryLookup(path, Arena.global())
          : SymbolLookup.libraryLookup(path.toString(), Arena.global());
    } catch (IllegalArgumentException e) {
      throw new Fault("cannot load the library " + path);
    }
  }

  /**
   * A handle that takes a function's address and then its arguments. A struct comes back in a new
   * segment.
   */
  public static MethodHandle downcall(FunctionDescriptor descriptor, Linker.Option... options) {
    MethodHandle handle = Linker.nativeLinker().downcallHandle(descriptor, options);
    SegmentAllocator words =
        (size, _) -> MemorySegment.ofArray(new long[(int) (size / Long.BYTES)]);
    return handle.type().returnType() == MemorySegment.class
        ? MethodHandles.insertArguments(handle, 1, words)
        : handle;
  }

  /** Lets a write to a closed pipe end the process, as C programs count on and the JVM does not. */
  public static void endProcessOnClosedPipe() {
    MethodHandle signal =
        downcall(FunctionDescriptor.ofVoid(ValueLayout.JAVA_INT, ValueLayout.JAVA_LONG));
    try {
      signal.invokeExact(Linker.nativeLinker().defaultLookup().findOrThrow("signal"), SIGPIPE, 0L);
    } catch (Throwable e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** The address at which C can call a handle. */
  public long upcall(MethodHandle target, FunctionDescriptor descriptor) {
    try {
      MethodHandle keep =
          MethodHandles.lookup()
              .findSetter(CLibrary.class, "pending", Throwable.class)
              .bindTo(this);
      MethodHandle handler =
          MethodHandles.collectArguments(
              MethodHandles.empty(MethodType.methodType(target.type().returnType())), 0, keep);
      return Linker.nativeLinker()
          .upcallStub(
              MethodHandles.catchException(target, Throwable.class, handler), descriptor, arena)
          .address();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  /** Says that the function at an address takes its static chain as one of its parameters. */
  public void nest(
      long address, MethodHandle target, FunctionDescriptor descriptor, int parameter) {
    nested.put(address, new Nested(target, descriptor, parameter, new ConcurrentHashMap<>()));
  }

  /**
   * The address at which a function is called with its static chain filled in. Chains are on the
   * stack, so they recur.
   */
  public long trampoline(long function, long chain) {
    Nested callee = nested.get(function);
    if (callee == null) {
      throw new Fault("a trampoline needs a function of the program that has a 'nest' parameter");
    }
    return callee.stubs.computeIfAbsent(
        chain,
        _ -> {
          List<MemoryLayout> rest = new ArrayList<>(callee.descriptor.argumentLayouts());
          rest.remove(callee.parameter);
          FunctionDescriptor taking = FunctionDescriptor.ofVoid(rest.toArray(new MemoryLayout[0]));
          return upcall(
              MethodHandles.insertArguments(callee.target, callee.parameter, chain),
              callee.descriptor.returnLayout().map(taking::changeReturnLayout).orElse(taking));
        });
  }

  /** Before a call that may print or call back. */
  public void enter() {
    printout.yieldTo(flush);
  }

  /** After such a call. */
  public void leave() {
    Throwable thrown = pending;
    if (thrown != null) {
      pending = null;
      if (thrown instanceof Error error) {
        throw error;
      }
      throw (RuntimeException) thrown;
    }
  }

  private synchronized void flush() {
    if (fflush == null) {
      fflush =
          downcall(FunctionDescriptor.of(ValueLayout.JAVA_INT, ValueLayout.JAVA_LONG))
              .bindTo(Memory.pointer(find("fflush")));
    }
    int status;
    try {
      status = (int) fflush.invokeExact(0L);
    } catch (Throwable e) {
      throw new LinkageError(e.getMessage(), e);
    }
    if (status != 0) {
      throw new Fault("cannot write the output");
    }
  }
}
