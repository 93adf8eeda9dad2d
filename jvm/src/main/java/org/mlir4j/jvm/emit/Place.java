package org.mlir4j.jvm.emit;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.jvm.code.Code;
import org.mlir4j.jvm.code.Condition;
import org.mlir4j.jvm.code.Expr;
import org.mlir4j.jvm.code.JavaCall;
import org.mlir4j.jvm.code.Literal;
import org.mlir4j.jvm.support.Exotic;
import org.mlir4j.jvm.value.Backing;
import org.mlir4j.jvm.value.Carriers;
import org.mlir4j.jvm.value.Cells;
import org.mlir4j.jvm.value.Ints;
import org.mlir4j.jvm.value.Scalar;
import org.mlir4j.jvm.value.Vectors;
import org.mlir4j.llvm.layout.DataLayout;
import org.mlir4j.llvm.type.LlvmType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.runtime.Checks;
import org.mlir4j.runtime.Memory;

/** An address in native memory, and the values of llvm types that are read and written there. */
record Place(Code code, DataLayout layout, Expr address) {
  private Place at(long offset) {
    return new Place(code, layout, address.plus(Literal.of(offset)));
  }

  private Place member(Type aggregate, int index) {
    return at(offsetOf(layout, aggregate, index));
  }

  static long offsetOf(DataLayout layout, Type aggregate, long index) {
    return aggregate instanceof StructType struct
        ? layout.offset(struct, (int) index)
        : index
            * layout.stride(
                aggregate instanceof VectorType
                    ? aggregate.elementOrSelf()
                    : LlvmType.memberAt(aggregate, 0));
  }

  /** The parts of the value here. */
  List<Expr> load(Type type) {
    if (type instanceof VectorType vector) {
      Scalar lane = Scalar.of(vector.elementType());
      return isPacked(vector)
          ? Vectors.of(
              code,
              vector,
              Vectors.recut(code, List.of(code.keep(load(whole(vector)))), whole(vector), lane))
          : Vectors.build(code, vector, number -> lane(vector, number).load(lane));
    }
    if (!LlvmType.isAggregate(type)) {
      return List.of(code.keep(load(scalar(type))));
    }
    List<Type> members = Carriers.members(type);
    return IntStream.range(0, members.size())
        .boxed()
        .flatMap(i -> member(type, i).load(members.get(i)).stream())
        .toList();
  }

  void store(Type type, List<Expr> parts) {
    if (type instanceof VectorType vector) {
      Scalar lane = Scalar.of(vector.elementType());
      if (isPacked(vector)) {
        store(
            whole(vector),
            Vectors.recut(code, Vectors.lanes(vector, parts), lane, whole(vector)).getFirst());
      } else {
        Vectors.forEach(
            code,
            vector,
            number -> lane(vector, number).store(lane, Vectors.lane(vector, parts, number)));
      }
    } else if (LlvmType.isAggregate(type)) {
      List<Type> members = Carriers.members(type);
      for (int i = 0, start = 0; i < members.size(); i++) {
        int end = start + Carriers.of(members.get(i)).size();
        member(type, i).store(members.get(i), parts.subList(start, end));
        start = end;
      }
    } else {
      store(scalar(type), parts.getFirst());
    }
  }

  private static Scalar scalar(Type type) {
    return new Cells(type, Backing.TYPED).number();
  }

  /** Whether lanes share bytes. */
  static boolean isPacked(VectorType type) {
    return Scalar.of(type.elementType()).width() % Byte.SIZE != 0;
  }

  private static Ints whole(VectorType type) {
    return new Ints(Checks.fit(type.elementCount() * Scalar.of(type.elementType()).width()));
  }

  Place lane(VectorType type, Expr number) {
    return new Place(
        code,
        layout,
        address.plus(
            number
                .cast(long.class)
                .times(Literal.of((long) Scalar.of(type.elementType()).width() / Byte.SIZE))));
  }

  private static int size(Scalar type) {
    return Math.ceilDiv(type.width(), Byte.SIZE);
  }

  /** The end of the name of the method of {@link Memory} for a type, if it has one of its own. */
  private static @Nullable String accessor(Scalar type) {
    return type.carrier() == float.class
        ? "Float"
        : type.carrier() == double.class
            ? "Double"
            : !type.isWide() && Integer.bitCount(size(type)) == 1
                ? Integer.toString(size(type) * Byte.SIZE)
                : null;
  }

  private Expr slice(Scalar type) {
    return JavaCall.of(Memory.class, "slice", address, Literal.of((long) size(type)));
  }

  Expr load(Scalar type) {
    if (type.isWide()) {
      return JavaCall.of(Exotic.class, "get", slice(type), Literal.ZERO, Literal.of(type.width()));
    }
    String accessor = accessor(type);
    Expr raw =
        accessor != null
            ? JavaCall.of(Memory.class, "get" + accessor, address)
            : JavaCall.of(Memory.class, "get", address, Literal.of(size(type)));
    return accessor != null && type.width() % Byte.SIZE == 0
        ? raw
        : new Ints(type.width()).wrap(raw);
  }

  void store(Scalar type, Expr value) {
    String accessor = accessor(type);
    Expr padded = type.width() % Byte.SIZE == 0 ? value : new Ints(type.width()).unsigned(value);
    code.run(
        type.isWide()
            ? JavaCall.of(Exotic.class, "put", slice(type), Literal.ZERO, value)
            : accessor != null
                ? JavaCall.of(Memory.class, "put" + accessor, address, padded)
                : JavaCall.of(
                    Memory.class, "put", address, Literal.of(size(type)), padded.cast(long.class)));
  }

  /** Sets the scalar here atomically, if it is as expected. */
  Condition replace(Scalar type, Expr expected, Expr value) {
    if (accessor(type) == null) {
      throw MlirException.of("an atomic access of %s bits cannot run on the JVM", type.width());
    }
    return Condition.of(
        JavaCall.of(
            Memory.class,
            "replace",
            address,
            Literal.of(size(type)),
            type.toBits(expected).cast(long.class),
            type.toBits(value).cast(long.class)));
  }
}
