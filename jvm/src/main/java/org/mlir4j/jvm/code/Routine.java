package org.mlir4j.jvm.code;

import java.lang.constant.ClassDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodHandleDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.function.IntConsumer;

/** A generated static method. */
public record Routine(ClassDesc owner, Convention convention) {
  static final String METHOD = "run";

  /** Writes a call, and gives its results. */
  public List<Expr> call(Code code, List<Expr> arguments) {
    return convention.call(
        code, arguments, () -> code.out().invokestatic(owner, METHOD, convention.descriptor()));
  }

  /** The routine as a value. */
  public Expr handle() {
    return Expr.of(
        MethodHandle.class,
        code ->
            code.out()
                .ldc(
                    MethodHandleDesc.ofMethod(
                        DirectMethodHandleDesc.Kind.STATIC,
                        owner,
                        METHOD,
                        convention.descriptor())));
  }

  /** An {@link IntConsumer} that calls the routine with its argument, as a long, and then these. */
  public Expr asTask(List<Expr> rest) {
    Expr task = new Tuple(convention.classes(), Code.typesOf(rest), this).pack(rest);
    return Expr.of(IntConsumer.class, task::push);
  }

  /** The finished routine. */
  public MethodHandle load() {
    try {
      return MethodHandles.publicLookup().unreflect(method());
    } catch (IllegalAccessException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }

  private java.lang.reflect.Method method() {
    return convention.classes().initialize(Classes.binaryName(owner)).getDeclaredMethods()[0];
  }

  /** Runs the finished routine, which has one result, on boxed values. */
  public Object invoke(List<Object> arguments) throws InvocationTargetException {
    try {
      return convention.invoke(method(), arguments);
    } catch (InvocationTargetException e) {
      throw e;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError(e.getMessage(), e);
    }
  }
}
