package org.mlir4j.jvm;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.DynamicConstantDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.jvm.code.Classes;
import org.mlir4j.jvm.code.Code;

/**
 * Implements an interface with a hidden class whose methods call constant handles, which the JIT
 * sees through.
 */
final class Binding {
  private Binding() {}

  /** The methods that a class must supply. */
  static List<Method> methodsOf(Class<?> type) {
    if (!type.isInterface() || type.isSealed()) {
      throw MlirException.of("%s is not an interface that can be implemented", type.getName());
    }
    Map<String, Method> methods = new TreeMap<>();
    for (Method method : type.getMethods()) {
      if (Modifier.isAbstract(method.getModifiers())
          && Arrays.stream(Object.class.getMethods())
              .noneMatch(inherited -> signature(inherited).equals(signature(method)))) {
        methods.put(signature(method), method);
      }
    }
    return List.copyOf(methods.values());
  }

  static Method onlyMethodOf(Class<?> type) {
    List<Method> methods = methodsOf(type);
    if (methods.size() != 1) {
      throw MlirException.of(
          "%s must have one abstract method, and has %s", type.getName(), methods.size());
    }
    return methods.getFirst();
  }

  private static MethodType typeOf(Method method) {
    return MethodType.methodType(method.getReturnType(), method.getParameterTypes());
  }

  private static String signature(Method method) {
    return method.getName() + typeOf(method).descriptorString();
  }

  static MlirException closed(Class<?> type) {
    return MlirException.of(
        "%s must be public and in an exported package, or else in the same module and class loader as mlir4j",
        type.getName());
  }

  static <T> T implement(Class<T> type, Function<String, CompiledFunction> functions) {
    List<Method> methods = methodsOf(type);
    List<MethodHandle> handles =
        methods.stream()
            .map(method -> functions.apply(method.getName()).handle(typeOf(method)))
            .toList();
    try {
      MethodHandles.Lookup beside =
          type.getModule() == Binding.class.getModule()
              ? MethodHandles.privateLookupIn(type, MethodHandles.lookup())
              : new Anchor(type.getClassLoader()).lookup();
      byte[] file =
          ClassFile.of()
              .build(
                  ClassDesc.of(beside.lookupClass().getName() + "$Bound"),
                  builder -> {
                    builder
                        .withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)
                        .withInterfaceSymbols(Code.describe(type));
                    Classes.addConstructor(builder);
                    for (int i = 0; i < methods.size(); i++) {
                      forward(builder, methods.get(i), i);
                    }
                  });
      return type.cast(
          beside
              .defineHiddenClassWithClassData(file, handles, true)
              .lookupClass()
              .getConstructor()
              .newInstance());
    } catch (ReflectiveOperationException | IllegalAccessError e) {
      throw closed(type);
    }
  }

  private static void forward(ClassBuilder builder, Method method, int handle) {
    MethodTypeDesc descriptor = typeOf(method).describeConstable().orElseThrow();
    builder.withMethodBody(
        method.getName(),
        descriptor,
        ClassFile.ACC_PUBLIC,
        out -> {
          out.ldc(
              DynamicConstantDesc.ofNamed(
                  ConstantDescs.BSM_CLASS_DATA_AT,
                  ConstantDescs.DEFAULT_NAME,
                  ConstantDescs.CD_MethodHandle,
                  handle));
          for (int i = 0; i < descriptor.parameterCount(); i++) {
            out.loadLocal(TypeKind.from(descriptor.parameterType(i)), out.parameterSlot(i));
          }
          out.invokevirtual(ConstantDescs.CD_MethodHandle, "invokeExact", descriptor)
              .return_(TypeKind.from(descriptor.returnType()));
        });
  }

  /** A loader that sees the interface, and whose one class lends the right to define another. */
  private static final class Anchor extends ClassLoader {
    Anchor(@Nullable ClassLoader parent) {
      super("mlir4j-binding", parent);
    }

    MethodHandles.Lookup lookup() throws ReflectiveOperationException {
      MethodTypeDesc giving = Code.describe(MethodHandles.Lookup.class, List.of());
      byte[] file =
          ClassFile.of()
              .build(
                  ClassDesc.of("Mlir4j"),
                  builder ->
                      builder
                          .withFlags(ClassFile.ACC_PUBLIC)
                          .withMethodBody(
                              "lookup",
                              giving,
                              ClassFile.ACC_PUBLIC | ClassFile.ACC_STATIC,
                              out ->
                                  out.invokestatic(ConstantDescs.CD_MethodHandles, "lookup", giving)
                                      .areturn()));
      return (MethodHandles.Lookup)
          defineClass(null, file, 0, file.length).getMethod("lookup").invoke(null);
    }
  }
}
