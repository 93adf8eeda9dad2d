package org.mlir4j.jvm.code;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A generated class with an unboxed field for each of several values. */
final class Tuple {
  private final ClassDesc name;
  private final List<Class<?>> types;

  /**
   * With a task, the class is an {@link IntConsumer} that passes its argument and the fields to
   * that routine.
   */
  Tuple(Classes classes, List<Class<?>> types, @Nullable Routine task) {
    this.name = classes.name("tuple");
    this.types = types;
    classes.define(
        name,
        builder -> {
          for (int i = 0; i < types.size(); i++) {
            builder.withField(field(i), Code.describe(types.get(i)), ClassFile.ACC_PUBLIC);
          }
          Classes.addConstructor(builder);
          if (task != null) {
            addAccept(builder, task);
          }
        });
  }

  private void addAccept(ClassBuilder builder, Routine task) {
    builder.withInterfaceSymbols(Code.describe(IntConsumer.class));
    builder.withMethodBody(
        "accept",
        Code.describe(void.class, List.of(int.class)),
        ClassFile.ACC_PUBLIC,
        out -> {
          Code code = new Code(out, new Unit(name));
          Local self = code.local(Object.class);
          List<Expr> arguments = new ArrayList<>(List.of(code.local(int.class).cast(long.class)));
          arguments.addAll(unpack(self));
          task.call(code, arguments);
          out.return_();
        });
  }

  static String field(int index) {
    return "value" + index;
  }

  ClassDesc name() {
    return name;
  }

  Expr pack(List<? extends Expr> values) {
    return Expr.of(
        Object.class,
        code -> {
          code.out()
              .new_(name)
              .dup()
              .invokespecial(name, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void);
          for (int i = 0; i < types.size(); i++) {
            code.out().dup();
            values.get(i).push(code);
            code.out().putfield(name, field(i), Code.describe(types.get(i)));
          }
        });
  }

  List<Expr> unpack(Local tuple) {
    List<Expr> values = new ArrayList<>();
    for (Class<?> type : types) {
      String field = field(values.size());
      values.add(
          Expr.of(
              type,
              code -> code.out().aload(tuple.slot()).getfield(name, field, Code.describe(type))));
    }
    return values;
  }
}
