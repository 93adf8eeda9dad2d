package org.mlir4j.jvm.code;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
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
  private final List<Expr> computed = new ArrayList<>();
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
    while (!Modifier.isPublic(type.getModifiers()) || type.isHidden()) {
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

  String once(Expr initial) {
    if (!computed.contains(initial)) {
      computed.add(initial);
    }
    return "computed" + computed.indexOf(initial);
  }

  List<Location> lines() {
    return lines;
  }

  List<Object> objects() {
    return objects;
  }

  /**
   * Adds the fields, and an initialiser that gets the objects from a {@link Function} of the
   * class's name.
   */
  void finish(ClassBuilder builder, Expr source) {
    if (objects.isEmpty() && computed.isEmpty()) {
      return;
    }
    builder.withMethodBody(
        ConstantDescs.CLASS_INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_STATIC,
        out -> {
          Code code = new Code(out, this);
          Expr all =
              code.keep(
                  source
                      .invoke(
                          "apply", Expr.of(String.class, _ -> out.ldc(Classes.binaryName(name))))
                      .cast(Object[].class));
          for (int i = 0; i < objects.size(); i++) {
            set(code, field(objects.get(i)), all.at(Literal.of(i)).cast(typeOf(objects.get(i))));
          }
          computed.forEach(initial -> set(code, once(initial), initial));
          out.return_();
        });
    objects.forEach(value -> declare(builder, field(value), typeOf(value)));
    computed.forEach(initial -> declare(builder, once(initial), initial.type()));
  }

  private void set(Code code, String field, Expr value) {
    value.push(code);
    code.out().putstatic(name, field, Code.describe(value.type()));
  }

  private static void declare(ClassBuilder builder, String field, Class<?> type) {
    builder.withField(field, Code.describe(type), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
  }
}
