package org.mlir4j.jvm.code;

import java.lang.classfile.TypeKind;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How values pass to and from a routine. Several results, or more parameters than a method may
 * have, go in a tuple.
 */
public final class Convention {
  /** The JIT gives up on calls with many arguments, well before the JVM's limit of 255 slots. */
  static final int MOST_PARAMETERS = 32;

  private final Classes classes;
  private final List<Class<?>> parameters;
  private final List<Class<?>> results;
  private final @Nullable Tuple packedParameters;
  private final @Nullable Tuple packedResults;
  private final MethodTypeDesc descriptor;

  Convention(Classes classes, List<Class<?>> parameters, List<Class<?>> results, boolean packed) {
    this.classes = classes;
    this.parameters = parameters;
    this.results = results;
    packedParameters = packed ? classes.tuple(parameters) : null;
    packedResults = results.size() > 1 ? classes.tuple(results) : null;
    MethodTypeDesc plain =
        Code.describe(result(), packedParameters == null ? parameters : List.of());
    MethodTypeDesc taking =
        packedParameters == null ? plain : plain.insertParameterTypes(0, packedParameters.name());
    descriptor = packedResults == null ? taking : taking.changeReturnType(packedResults.name());
  }

  private Class<?> result() {
    return results.isEmpty() ? void.class : results.size() == 1 ? results.getFirst() : Object.class;
  }

  Classes classes() {
    return classes;
  }

  MethodTypeDesc descriptor() {
    return descriptor;
  }

  List<Expr> receive(Code code) {
    return packedParameters == null
        ? List.copyOf(code.locals(parameters))
        : code.keep(packedParameters.unpack(code.local(Object.class)));
  }

  /** Returns from the routine. */
  public void leave(Code code, List<Expr> values) {
    if (values.isEmpty()) {
      code.out().return_(TypeKind.VOID);
    } else {
      code.returnValue(packedResults == null ? values.getFirst() : packedResults.pack(values));
    }
  }

  /** Calls the routine that a method handle stands for. */
  public List<Expr> callHandle(Code code, Expr handle, List<Expr> arguments) {
    handle.push(code);
    return call(
        code,
        arguments,
        () -> code.out().invokevirtual(ConstantDescs.CD_MethodHandle, "invokeExact", descriptor));
  }

  List<Expr> call(Code code, List<Expr> arguments, Runnable instruction) {
    for (Expr argument :
        packedParameters == null ? arguments : List.of(packedParameters.pack(arguments))) {
      argument.push(code);
    }
    instruction.run();
    if (results.isEmpty()) {
      return List.of();
    }
    Local result = code.local(result());
    result.pop(code);
    return packedResults == null ? List.of(result) : code.keep(packedResults.unpack(result));
  }

  /** Calls a loaded routine of one result from Java, with boxed values. */
  Object invoke(java.lang.reflect.Method method, List<Object> arguments)
      throws ReflectiveOperationException {
    Object[] passed = arguments.toArray();
    if (packedParameters != null) {
      Class<?> type = method.getParameterTypes()[0];
      Object tuple = type.getConstructor().newInstance();
      for (int i = 0; i < passed.length; i++) {
        type.getField(Tuple.field(i)).set(tuple, passed[i]);
      }
      passed = new Object[] {tuple};
    }
    return method.invoke(null, passed);
  }
}
