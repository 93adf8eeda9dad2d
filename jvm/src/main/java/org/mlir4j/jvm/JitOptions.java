package org.mlir4j.jvm;

import java.io.OutputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * How {@link Jit} compiles.
 *
 * @param output where the program prints; what C prints goes to the process's own standard output
 * @param libraries the shared libraries that it calls into, besides the C library
 * @param scheduled whether loops and structured ops get the automatic schedule
 * @param imports the Java methods that stand for functions which the module only declares, by the
 *     functions' names
 * @param entry the only function that Java calls, which saves work on the others; null if it may
 *     call any
 * @param accelerator what runs GPU kernels and structured ops; null if the JVM does
 */
public record JitOptions(
    OutputStream output,
    List<Path> libraries,
    boolean scheduled,
    Map<String, MethodHandle> imports,
    @Nullable String entry,
    @Nullable Accelerator accelerator) {
  /** Copies the collections. */
  public JitOptions {
    libraries = List.copyOf(libraries);
    imports = Map.copyOf(imports);
  }

  /** Scheduled code that prints to {@link System#out}. */
  public static JitOptions standard() {
    return new JitOptions(System.out, List.of(), true, Map.of(), null, null);
  }

  /** These options with another {@link #output()}. */
  public JitOptions output(OutputStream other) {
    return new JitOptions(other, libraries, scheduled, imports, entry, accelerator);
  }

  /** These options with other {@link #libraries()}. */
  public JitOptions libraries(List<Path> others) {
    return new JitOptions(output, others, scheduled, imports, entry, accelerator);
  }

  /** These options with {@link #scheduled()} on or off. */
  public JitOptions scheduled(boolean on) {
    return new JitOptions(output, libraries, on, imports, entry, accelerator);
  }

  /** These options with an {@link #entry()}. */
  public JitOptions entry(String function) {
    return new JitOptions(output, libraries, scheduled, imports, function, accelerator);
  }

  /** These options with an {@link #accelerator()}. */
  public JitOptions accelerator(@Nullable Accelerator other) {
    return new JitOptions(output, libraries, scheduled, imports, entry, other);
  }

  /** These options with one more of the {@link #imports()}. */
  public JitOptions link(String function, MethodHandle method) {
    Map<String, MethodHandle> more = new HashMap<>(imports);
    more.put(function, method);
    return new JitOptions(output, libraries, scheduled, more, entry, accelerator);
  }

  /**
   * These options with the one method of an interface among the {@link #imports()}.
   *
   * {@snippet :
   * JitOptions.standard().link("lookup", LongUnaryOperator.class, key -> table.get(key));
   * }
   */
  public <T> JitOptions link(String function, Class<T> type, T implementation) {
    Method method = Binding.onlyMethodOf(type);
    method.trySetAccessible();
    try {
      return link(function, MethodHandles.publicLookup().unreflect(method).bindTo(implementation));
    } catch (IllegalAccessException e) {
      throw Binding.closed(type);
    }
  }
}
