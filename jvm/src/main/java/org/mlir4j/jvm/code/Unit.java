package org.mlir4j.jvm.code;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Function;
import org.mlir4j.ir.location.Location;

/**
 * What belongs to one generated class beside its code: the objects it uses, which become constants
 * for the JIT, and the locations that its line numbers stand for.
 */
final class Unit {
  private static final int LAST_LINE = 0xFFFF;

  private final ClassDesc name;
  private final List<Object> objects = new ArrayList<>();
  private final IdentityHashMap<Object, String> fields = new IdentityHashMap<>();
  private final List<Location> lines = new ArrayList<>();

  Unit(ClassDesc name) {
    this.name = name;
  }

  ClassDesc name() {
    return name;
  }

  int line(Location location) {
    lines.add(location);
    return Math.min(lines.size() - 1, LAST_LINE);
  }

  Location location(int line) {
    return lines.get(Math.max(0, line));
  }

  /** The type by which generated code may know an object. */
  static Class<?> typeOf(Object value) {
    Class<?> type = value instanceof MemorySegment ? MemorySegment.class : value.getClass();
    while (!Modifier.isPublic(type.getModifiers())) {
      type = type.getSuperclass();
    }
    return type;
  }

  String field(Object value) {
    return fields.computeIfAbsent(
        value,
        _ -> {
          objects.add(value);
          return "object" + fields.size();
        });
  }

  List<Object> objects() {
    return objects;
  }

  /** Adds the fields, and an initialiser that gets their values from the class's loader. */
  void finish(ClassBuilder builder) {
    if (objects.isEmpty()) {
      return;
    }
    for (Object value : objects) {
      builder.withField(
          field(value), Code.describe(typeOf(value)), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    }
    builder.withMethodBody(
        ConstantDescs.CLASS_INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_STATIC,
        out -> {
          out.ldc(name)
              .invokevirtual(
                  ConstantDescs.CD_Class,
                  "getClassLoader",
                  Code.describe(ClassLoader.class, List.of()))
              .ldc(name.displayName())
              .invokeinterface(
                  Code.describe(Function.class),
                  "apply",
                  MethodTypeDesc.of(ConstantDescs.CD_Object, ConstantDescs.CD_Object))
              .checkcast(ConstantDescs.CD_Object.arrayType());
          for (int i = 0; i < objects.size(); i++) {
            ClassDesc type = Code.describe(typeOf(objects.get(i)));
            out.dup()
                .loadConstant(i)
                .aaload()
                .checkcast(type)
                .putstatic(name, field(objects.get(i)), type);
          }
          out.return_();
        });
  }
}
