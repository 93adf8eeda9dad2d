package org.mlir4j.llvm.conversion;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.mlir4j.dialects.arith.Constants;
import org.mlir4j.dialects.vector.transform.Parts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.GepFlag;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Builds the small pieces of llvm code that most lowerings need.
 *
 * @param builder where the ops go
 * @param types what becomes of types
 */
public record LlvmBuilder(Builder builder, LlvmTypeConverter types) {
  /** For a pattern of a {@link ToLlvm}. */
  public static LlvmBuilder of(ConversionRewriter rewriter) {
    return new LlvmBuilder(rewriter, (LlvmTypeConverter) rewriter.types());
  }

  /** A pointer into the default address space. */
  public PointerType pointer() {
    return PointerType.get(builder.context());
  }

  /** A constant of the type that {@code index} becomes. */
  public Value index(long value) {
    return Llvm.mlirConstant(
        builder, types.index(), IntegerAttr.get(builder.context().index(), value));
  }

  /** A constant index, unless the size is dynamic: then the value that is supplied. */
  public Value indexOr(long size, Supplier<Value> dynamic) {
    return size == ShapedType.DYNAMIC ? dynamic.get() : index(size);
  }

  /** A number, or a vector that holds it in each lane. */
  public Value splat(Type type, long value) {
    return Llvm.mlirConstant(
        builder,
        type,
        type.elementOrSelf() instanceof FloatType
            ? Constants.real(type, (double) value)
            : Constants.integer(type, value));
  }

  /** An integer, or a vector of them, cut or extended to a type. */
  public Value resize(Value value, Type type, boolean signed) {
    int from = value.type().elementOrSelf().bitWidth();
    int to = type.elementOrSelf().bitWidth();
    if (from >= to) {
      return from == to ? value : Llvm.trunc(builder, type, value);
    }
    return signed ? Llvm.sext(builder, type, value) : Llvm.zext(builder, type, value);
  }

  /** A member of an aggregate. */
  public Value extract(Value aggregate, long... path) {
    return Llvm.extractvalue(builder, aggregate, path);
  }

  /** The aggregate with another member. */
  public Value insert(Value aggregate, Value member, long... path) {
    return Llvm.insertvalue(builder, aggregate, member, path);
  }

  /** A struct of these members. */
  public Value aggregate(Type type, List<Value> members) {
    Value result = Llvm.mlirPoison(builder, type);
    for (int i = 0; i < members.size(); i++) {
      result = insert(result, members.get(i), i);
    }
    return result;
  }

  /** The address of an element of a type, a number of them on from a pointer. */
  public Value advance(Value pointer, Type element, Value count) {
    return advance(pointer, element, count, Set.of());
  }

  /** As {@link #advance(Value, Type, Value)}, with promises about the result. */
  public Value advance(Value pointer, Type element, Value count, Set<GepFlag> flags) {
    return Llvm.getelementptr(
        builder,
        pointer.type(),
        pointer,
        List.of(count),
        new int[] {GEPOp.DYNAMIC},
        element,
        flags);
  }

  /** The address that constant indices lead to from a pointer to elements of a type. */
  public Value address(Value pointer, Type element, int... path) {
    return Llvm.getelementptr(builder, pointer.type(), pointer, List.of(), path, element);
  }

  /** The pointer in an address space. */
  public Value inSpace(Value pointer, Type type) {
    return pointer.type() == type ? pointer : Llvm.addrspacecast(builder, type, pointer);
  }

  /**
   * The bytes that an element of a converted type takes in an array, as the target computes them.
   */
  public Value sizeOf(Type element) {
    return Llvm.ptrtoint(
        builder, types.index(), address(Llvm.mlirZero(builder, pointer()), element, 1));
  }

  /** The bytes that a number of elements of a converted type take. */
  public Value sizeOf(Type element, Value count) {
    return Llvm.ptrtoint(
        builder, types.index(), advance(Llvm.mlirZero(builder, pointer()), element, count));
  }

  /** Room on the stack for a number of elements. */
  public Value alloca(Type element, Value count) {
    return Llvm.alloca(builder, pointer(), count, element);
  }

  /** Copies a value to the stack, and gives its address. */
  public Value spill(Value value) {
    Value slot = alloca(value.type(), index(1));
    Llvm.store(builder, value, slot);
    return slot;
  }

  /**
   * Computes a value of a converted vector type from operands of the same shape, one innermost
   * vector at a time. Scalars and vectors of one dimension take one step.
   *
   * @param step gives a result of a type from the operands' parts
   */
  public Value rowByRow(
      Type type, List<Value> operands, BiFunction<Type, List<Value>, Value> step) {
    if (!(type instanceof ArrayType) || !(operands.getFirst().type() instanceof ArrayType)) {
      return step.apply(type, operands);
    }
    List<Long> shape = new ArrayList<>();
    Type row = type;
    while (row instanceof ArrayType array) {
      shape.add(array.length());
      row = array.elementType();
    }
    Value result = Llvm.mlirPoison(builder, type);
    for (long[] position : Parts.positions(shape.stream().mapToLong(Long::longValue).toArray())) {
      result =
          insert(
              result,
              step.apply(
                  row, operands.stream().map(operand -> extract(operand, position)).toList()),
              position);
    }
    return result;
  }
}
