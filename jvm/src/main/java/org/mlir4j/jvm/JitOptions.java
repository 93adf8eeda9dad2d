package org.mlir4j.jvm;

import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/**
 * How {@link Jit} compiles.
 *
 * @param output where the program prints; what C prints goes to the process's own standard output
 * @param libraries the shared libraries that it calls into, besides the C library
 * @param scheduled whether loops and structured ops get the automatic schedule
 */
public record JitOptions(OutputStream output, List<Path> libraries, boolean scheduled) {
  /** Copies the list. */
  public JitOptions {
    libraries = List.copyOf(libraries);
  }

  /** Scheduled code that prints to {@link System#out}. */
  public static JitOptions standard() {
    return new JitOptions(System.out, List.of(), true);
  }

  /** These options with another {@link #output()}. */
  public JitOptions output(OutputStream other) {
    return new JitOptions(other, libraries, scheduled);
  }

  /** These options with other {@link #libraries()}. */
  public JitOptions libraries(List<Path> others) {
    return new JitOptions(output, others, scheduled);
  }

  /** These options with {@link #scheduled()} on or off. */
  public JitOptions scheduled(boolean on) {
    return new JitOptions(output, libraries, on);
  }
}
