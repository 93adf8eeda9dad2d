package org.mlir4j.jvm;

import java.io.IOException;
import java.io.OutputStream;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.runtime.VectorUnit;

/**
 * Compiles modules to JVM classes.
 *
 * {@snippet :
 * Program program = Jit.compile(Context.create().parse(Path.of("fib.mlir")));
 * int value = (int) program.function("fib").call(20).getFirst();
 * }
 */
public final class Jit {
  /**
   * The system property that, when {@code false}, keeps compiled code from using the Vector API.
   */
  public static final String SIMD_SWITCH = VectorUnit.SWITCH;

  private Jit() {}

  /** Compiles a module that prints to {@link System#out}. */
  public static Program compile(ModuleOp module) {
    return compile(module, JitOptions.standard());
  }

  /**
   * Compiles every function of a module, which is left as it is.
   *
   * @param output where the program prints; it is flushed when a call returns or fails
   * @throws MlirException if the module is invalid, or holds something that cannot run on the JVM
   */
  public static Program compile(ModuleOp module, OutputStream output) {
    return compile(module, JitOptions.standard().output(output));
  }

  /** As above, with options. The module's constructors are run. */
  public static Program compile(ModuleOp module, JitOptions options) {
    Program program = Nesting.callOnLargeStack(() -> new Program(module, options));
    program.start();
    return program;
  }

  /**
   * Writes a jar that needs nothing else on the class path. Its one public class has a static
   * method for each public function, and runs {@code @main} if there is one.
   *
   * @param className the name of that class, with its package
   * @throws MlirException if the module is invalid, cannot run on the JVM, or uses native memory
   */
  public static void writeJar(ModuleOp module, String className, OutputStream jar)
      throws IOException {
    Nesting.callOnLargeStack(() -> new Facade(module, className)).archive().writeTo(jar);
  }
}
