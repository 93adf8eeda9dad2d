package org.mlir4j.jvm.code;

import static java.util.Objects.requireNonNull;

import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Calls of existing Java methods, chosen by name and by the types of the arguments. */
public final class JavaCall {
  private static final ClassValue<Map<String, List<Method>>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, List<Method>> computeValue(Class<?> owner) {
          Map<String, List<Method>> methods = new HashMap<>();
          for (Method method : owner.getMethods()) {
            // A bridge gives a wider type than the method that it stands for, so it comes last.
            List<Method> named = methods.computeIfAbsent(method.getName(), _ -> new ArrayList<>());
            named.add(method.isBridge() ? named.size() : 0, method);
          }
          return methods;
        }
      };

  private JavaCall() {}

  /** A call of a public static method. A boolean result is a {@link Condition}. */
  public static Expr of(Class<?> owner, String name, Expr... arguments) {
    return call(owner, null, name, arguments);
  }

  static Expr on(Expr receiver, String name, Expr... arguments) {
    return call(receiver.type(), receiver, name, arguments);
  }

  /** The method that takes these types, if there is one. */
  public static @Nullable Method find(Class<?> owner, String name, List<Class<?>> types) {
    for (Method method : METHODS.get(owner).getOrDefault(name, List.of())) {
      if (takes(method.getParameterTypes(), types)) {
        return method;
      }
    }
    return null;
  }

  private static boolean takes(Class<?>[] parameters, List<Class<?>> types) {
    boolean fits = parameters.length == types.size();
    for (int i = 0; fits && i < parameters.length; i++) {
      fits = Code.onStack(parameters[i]).isAssignableFrom(types.get(i));
    }
    return fits;
  }

  private static Expr call(Class<?> owner, @Nullable Expr receiver, String name, Expr[] arguments) {
    Method method = requireNonNull(find(owner, name, Code.typesOf(List.of(arguments))), name);
    MethodTypeDesc descriptor =
        Code.describe(method.getReturnType(), List.of(method.getParameterTypes()));
    Expr call =
        Expr.of(
            Code.onStack(method.getReturnType()),
            code -> {
              if (receiver != null) {
                receiver.push(code);
              }
              for (Expr argument : arguments) {
                argument.push(code);
              }
              if (receiver == null) {
                code.out().invokestatic(Code.describe(owner), name, descriptor);
              } else if (owner.isInterface()) {
                code.out().invokeinterface(Code.describe(owner), name, descriptor);
              } else {
                code.out().invokevirtual(Code.describe(owner), name, descriptor);
              }
            });
    return method.getReturnType() == boolean.class ? Condition.of(call) : call;
  }
}
