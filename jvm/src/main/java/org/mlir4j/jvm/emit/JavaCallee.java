package org.mlir4j.jvm.emit;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.trait.FunctionLike;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Local;
import org.mlir4j.jvm.value.Crossing;
import org.mlir4j.runtime.Buffer;
import org.mlir4j.runtime.JavaFailure;
import org.mlir4j.runtime.NdArray;

/** The body of a function that a Java method stands for. */
final class JavaCallee {
  private JavaCallee() {}

  static List<Expr> body(
      Compilation compilation,
      Code code,
      FunctionLike function,
      MethodHandle method,
      List<Expr> parts) {
    Class<?> returned = method.type().returnType();
    if (method.type().parameterList().contains(Buffer.class)) {
      return withBuffers(compilation, code, method, parts);
    }
    List<Crossing> arguments =
        Bridge.crossings(
            compilation, function, function.signature(), false, method.type().parameterList());
    List<Crossing> results =
        Bridge.crossings(
            compilation,
            function,
            function.signature(),
            true,
            returned == void.class ? List.of() : List.of(returned));
    List<Expr> values = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < arguments.size(); i++) {
      Crossing argument = arguments.get(i);
      // Anything else could be a copy, and what Java wrote to it would be lost.
      if (function.signature().inputs().get(i) instanceof BaseMemRefType
          && (method.type().parameterType(i) != NdArray.class
              || argument.port().holder() != argument.port().array())) {
        throw MlirException.of(
            "a Java method can take %s only as an NdArray, and only if it is not in bytes or native memory",
            argument.port().name());
      }
      values.add(code.keep(argument.leave(parts.subList(start, start += argument.partCount()))));
    }
    code.run(Expr.object(compilation.printout()).invoke("endCall"));
    List<Local> result =
        code.locals(results.isEmpty() ? List.of() : List.of(Code.onStack(returned)));
    code.translating(
        Throwable.class,
        () -> code.assign(result, call(compilation, code, method, values)),
        thrown -> JavaCall.of(JavaFailure.class, "of", thrown));
    return results.isEmpty()
        ? List.of()
        : results.getFirst().enter(code, result.getFirst()).parts();
  }

  /**
   * An accelerator takes numbers, and unranked memrefs wherever they lie. It gives nothing back.
   */
  private static List<Expr> withBuffers(
      Compilation compilation, Code code, MethodHandle method, List<Expr> parts) {
    code.translating(
        Throwable.class,
        () -> code.assign(List.of(), call(compilation, code, method, parts)),
        thrown -> JavaCall.of(JavaFailure.class, "of", thrown));
    return List.of();
  }

  /** Calls a handle with values as they are on the stack. */
  static List<Expr> call(
      Compilation compilation, Code code, MethodHandle handle, List<Expr> values) {
    Class<?> returned = Code.onStack(handle.type().returnType());
    List<Class<?>> parameters =
        handle.type().parameterList().stream().<Class<?>>map(Code::onStack).toList();
    return compilation
        .classes()
        .flatConvention(parameters, returned == void.class ? List.of() : List.of(returned))
        .callHandle(
            code,
            Expr.object(
                MethodHandles.explicitCastArguments(
                    handle.asFixedArity(), MethodType.methodType(returned, parameters))),
            values);
  }
}
