package org.mlir4j.jvm.code;

import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.ConvertInstruction;
import java.util.List;
import java.util.function.Consumer;

/**
 * Code that pushes one JVM value. It runs anew wherever it is pushed, so a costly one is first kept
 * in a {@link Local}.
 */
public interface Expr {
  /**
   * {@code int}, {@code long}, {@code float}, {@code double}, a reference type, or {@code void} for
   * a call that pushes nothing.
   */
  Class<?> type();

  /** Writes the code. */
  void push(Code code);

  /** The expression that this code computes. */
  static Expr of(Class<?> type, Consumer<Code> writer) {
    return new Computed(type, writer);
  }

  /** A new array of zeros. */
  static Expr newArray(Class<?> arrayType, Expr length) {
    Class<?> cell = arrayType.getComponentType();
    return of(
        arrayType,
        code -> {
          length.push(code);
          if (cell.isPrimitive()) {
            code.out().newarray(TypeKind.from(cell));
          } else {
            code.out().anewarray(Code.describe(cell));
          }
        });
  }

  /** A new array of these ints. */
  static Expr intArray(List<Expr> cells) {
    return array(int[].class, cells);
  }

  /** A new array of these values. */
  static Expr array(Class<?> arrayType, List<Expr> cells) {
    return of(
        arrayType,
        code -> {
          newArray(arrayType, Literal.of(cells.size())).push(code);
          for (int i = 0; i < cells.size(); i++) {
            code.out().dup().loadConstant(i);
            cells.get(i).push(code);
            code.out().arrayStore(TypeKind.from(arrayType.getComponentType()));
          }
        });
  }

  /** An object that is computed when its class is initialised, from literals alone. */
  static Expr once(Expr initial) {
    return of(initial.type(), code -> code.pushOnce(initial));
  }

  /** An object that exists at compile time. */
  static Expr object(Object value) {
    return of(Unit.typeOf(value), code -> code.pushObject(value));
  }

  default TypeKind kind() {
    return TypeKind.from(type());
  }

  default Expr plus(Expr b) {
    return Operator.ADD.apply(this, b);
  }

  default Expr minus(Expr b) {
    return Operator.SUBTRACT.apply(this, b);
  }

  default Expr times(Expr b) {
    return Operator.MULTIPLY.apply(this, b);
  }

  /** This as another type, by the rules of a Java cast. */
  default Expr cast(Class<?> target) {
    if (target == type()) {
      return this;
    }
    return of(
        target,
        code -> {
          push(code);
          if (target.isPrimitive()) {
            code.out().with(ConvertInstruction.of(kind(), TypeKind.from(target)));
          } else {
            code.out().checkcast(Code.describe(target));
          }
        });
  }

  /** The length of this array. */
  default Expr length() {
    return of(
        int.class,
        code -> {
          push(code);
          code.out().arraylength();
        });
  }

  /** A cell of this array. */
  default Expr at(Expr index) {
    Class<?> cell = type().getComponentType();
    return of(
        Code.onStack(cell),
        code -> {
          push(code);
          index.push(code);
          code.out().arrayLoad(TypeKind.from(cell));
        });
  }

  /** A call of a public method of this object. */
  default Expr invoke(String name, Expr... arguments) {
    return JavaCall.on(this, name, arguments);
  }

  /** A public static field. */
  static Expr field(Class<?> owner, String name) {
    try {
      Class<?> type = owner.getField(name).getType();
      return of(
          type, code -> code.out().getstatic(Code.describe(owner), name, Code.describe(type)));
    } catch (NoSuchFieldException e) {
      throw new LinkageError(name, e);
    }
  }
}
