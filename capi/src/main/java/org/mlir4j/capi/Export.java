package org.mlir4j.capi;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function of the library: a static method whose name starts with {@code mlir}, or one of a
 * family.
 */
record Export(String name, Method method, Each.@Nullable Member member) {
  private static final List<Class<?>> HOLDERS =
      List.of(
          SupportFunctions.class,
          ContextFunctions.class,
          DialectFunctions.class,
          LocationFunctions.class,
          StateFunctions.class,
          OperationFunctions.class,
          BlockFunctions.class,
          ValueFunctions.class,
          PrintFunctions.class,
          SymbolFunctions.class,
          TypeFunctions.class,
          ShapedTypeFunctions.class,
          AttributeFunctions.class,
          DenseFunctions.class,
          ElementsFunctions.class,
          AffineExprFunctions.class,
          AffineMapFunctions.class,
          DiagnosticFunctions.class,
          InterfaceFunctions.class,
          PassFunctions.class,
          EngineFunctions.class,
          LlvmFunctions.class,
          DebugInfoFunctions.class);

  /** Every function, by name. */
  static List<Export> all() {
    return HOLDERS.stream()
        .flatMap(holder -> in(holder).stream())
        .sorted(Comparator.comparing(Export::name))
        .toList();
  }

  /** The functions of one class. */
  static List<Export> in(Class<?> holder) {
    List<Export> exports = new ArrayList<>();
    for (Method method : holder.getDeclaredMethods()) {
      if (method.getName().startsWith("mlir")) {
        exports.add(new Export(method.getName(), method, null));
      } else if (method.isAnnotationPresent(Each.class)) {
        Each each = method.getAnnotation(Each.class);
        for (Object constant : method.getParameterTypes()[0].getEnumConstants()) {
          Each.Member member = (Each.Member) constant;
          String spelling = member.spelling(each.value());
          if (!Arrays.asList(each.without()).contains(spelling)) {
            exports.add(new Export(each.value().replace("%s", spelling), method, member));
          }
        }
      }
    }
    return exports;
  }

  /** The carriers of the parameters, except the member. */
  List<Carrier> parameters() {
    return Arrays.stream(method.getGenericParameterTypes())
        .skip(member == null ? 0 : 1)
        .map(type -> Carrier.of(type, member))
        .toList();
  }

  Carrier result() {
    return Carrier.of(method.getGenericReturnType(), member);
  }
}
