package org.mlir4j.runtime;

import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;

/**
 * The machine's vector registers. The JDK's Vector API is an incubating module that a JVM may lack,
 * so it is only named by reflection.
 */
public final class VectorUnit {
  /** The system property that, when {@code false}, keeps vectors out of the vector registers. */
  public static final String SWITCH = "mlir4j.simd";

  /** The module of the Vector API, and its package. */
  public static final String MODULE = "jdk.incubator.vector";

  private static final int WIDEST = 512;

  private VectorUnit() {}

  /** Loads the module when it is first needed, since that takes longer than a small program. */
  private static final class Loaded {
    static final int BITS =
        ModuleLayer.boot().findModule(MODULE).isPresent() || load() ? preferredBits() : 0;
    static final AtomicBoolean MISSED = new AtomicBoolean();

    /** Works where the JVM exports its loader of modules, as the launcher's does. */
    private static boolean load() {
      try {
        Class.forName("jdk.internal.module.Modules")
            .getMethod("loadModule", String.class)
            .invoke(null, MODULE);
        return true;
      } catch (ReflectiveOperationException _) {
        return false;
      }
    }

    private static int preferredBits() {
      try {
        Class<?> shapes = Class.forName(MODULE + ".VectorShape");
        return Math.min(
            WIDEST,
            (int)
                shapes
                    .getMethod("vectorBitSize")
                    .invoke(shapes.getMethod("preferredShape").invoke(null)));
      } catch (ReflectiveOperationException e) {
        throw new LinkageError(MODULE, e);
      }
    }
  }

  /**
   * Their width; 0 if they cannot be used. The first caller to find the module missing is warned.
   */
  public static int bits(Consumer<String> warn) {
    if ("false".equals(System.getProperty(SWITCH))) {
      return 0;
    }
    if (Loaded.BITS == 0 && !Loaded.MISSED.getAndSet(true)) {
      warn.accept(
          "vectors are computed lane by lane; for full speed, start Java with --add-modules "
              + MODULE);
    }
    return Loaded.BITS;
  }
}
