package org.mlir4j.jvm.value;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Diagnostic;
import org.mlir4j.jvm.code.Expr;

/**
 * The JDK's Vector API. It is an incubating module that a JVM may lack, so it is only ever named by
 * reflection.
 */
public final class VectorApi {
  /** The system property that, when {@code false}, keeps vectors out of the vector registers. */
  public static final String SWITCH = "mlir4j.simd";

  private static final String MODULE = "jdk.incubator.vector";

  private static final int WIDEST = 512;

  private VectorApi() {}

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
  }

  /** The width of the machine's vector registers; 0, with one warning, if they cannot be used. */
  public static int registerBits(Context context) {
    if ("false".equals(System.getProperty(SWITCH))) {
      return 0;
    }
    if (Loaded.BITS == 0 && !Loaded.MISSED.getAndSet(true)) {
      context.report(
          new Diagnostic(
              Diagnostic.Severity.WARNING,
              null,
              "vectors are computed lane by lane; for full speed, start Java with --add-modules "
                  + MODULE));
    }
    return Loaded.BITS;
  }

  /** One of its classes. */
  public static Class<?> type(String name) {
    try {
      return Class.forName(MODULE + "." + name);
    } catch (ClassNotFoundException e) {
      throw new LinkageError(name, e);
    }
  }

  /** A constant of {@code VectorOperators}. */
  public static Expr operator(String name) {
    return Expr.field(type("VectorOperators"), name);
  }

  /** Calls a static method at compile time. */
  static Object call(String owner, String method, List<Class<?>> types, Object... arguments) {
    try {
      return type(owner).getMethod(method, types.toArray(new Class<?>[0])).invoke(null, arguments);
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(method, e);
    }
  }

  private static int preferredBits() {
    Object shape = call("VectorShape", "preferredShape", List.of());
    try {
      return Math.min(WIDEST, (int) type("VectorShape").getMethod("vectorBitSize").invoke(shape));
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(MODULE, e);
    }
  }
}
