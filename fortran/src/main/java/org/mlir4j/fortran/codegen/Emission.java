package org.mlir4j.fortran.codegen;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.Parts;
import org.mlir4j.fortran.UndefOp;
import org.mlir4j.fortran.build.Variables;
import org.mlir4j.fortran.type.BaseBoxType;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.builtin.UnrealizedConversionCastOp;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.SExtOp;
import org.mlir4j.llvm.TruncOp;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.llvm.attribute.Overflow;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Builds llvm ops in the place of one op of FIR.
 *
 * @param rewriter where they go
 * @param layouts what types are in memory
 * @param tidying null if the ops are to be upstream's, needless ones included
 */
record Emission(ConversionRewriter rewriter, Layouts layouts, @Nullable Tidying tidying) {
  Context context() {
    return rewriter.context();
  }

  Type pointer() {
    return PointerType.get(context());
  }

  Type i8() {
    return context().integer(Byte.SIZE);
  }

  Value i32(long value) {
    return integer(context().i32(), value);
  }

  Value i64(long value) {
    return integer(context().i64(), value);
  }

  private Value integer(Type type, long value) {
    return tidying == null
        ? Llvm.constantInt(rewriter, type, value)
        : tidying.constant(rewriter, IntegerAttr.get(type, value));
  }

  /** Whether a value is a constant that an op can do without. */
  boolean isNeutral(Value value, long neutral) {
    return tidying != null
        && value.constant() instanceof IntegerAttr known
        && known.longValue() == neutral;
  }

  /** A constant of any integer type, whose attribute is an {@code i64}. */
  Value number(Type type, long value) {
    return Llvm.mlirConstant(rewriter, type, IntegerAttr.get(context().i64(), value));
  }

  /**
   * What an operand has become. In a global's initializer, a descriptor is a struct and not the
   * address of one.
   */
  Value get(Value operand) {
    if (operand.type() instanceof BaseBoxType
        && operand.definingOp() instanceof UnrealizedConversionCastOp cast
        && cast.operandCount() == 1
        && cast.operandAt(0).type() instanceof StructType) {
      return cast.operandAt(0);
    }
    return rewriter.converted(operand);
  }

  /** An integer operand as an {@code i64}. */
  Value wide(Value operand) {
    return resize(get(operand), context().i64());
  }

  Value resize(Value value, Type type) {
    if (tidying != null
        && value.type() != type
        && type.bitWidth() <= Long.SIZE
        && value.constant() instanceof IntegerAttr known) {
      return tidying.constant(
          rewriter, IntegerAttr.get(type, known.value().resize(type.bitWidth(), true)));
    }
    if (value.type() != type && !(value.type() instanceof IntegerType)) {
      throw MlirException.at(
          value.location(), "a size or an index must be an integer, not %s", value.type());
    }
    return value.type() == type
        ? value
        : value.type().bitWidth() < type.bitWidth()
            ? Llvm.sext(rewriter, type, value)
            : Llvm.trunc(rewriter, type, value);
  }

  /** The op that gave an operand, or the one that has taken its place. */
  static @Nullable Operation source(Value operand) {
    Operation op = operand.definingOp();
    return op instanceof UnrealizedConversionCastOp && op.operandCount() == 1
        ? op.operandAt(0).definingOp()
        : op;
  }

  static boolean isUndefined(Value operand) {
    return source(operand) instanceof UndefOp || source(operand) instanceof org.mlir4j.llvm.UndefOp;
  }

  /** The number that an operand is known to be, or null. */
  static @Nullable Long known(Value operand) {
    Operation op = source(operand);
    while (op instanceof SExtOp || op instanceof TruncOp) {
      op = source(op.operandAt(0));
    }
    return op == null || op.resultCount() != 1 ? null : Parts.constant(op.resultAt(0));
  }

  Value add(Value a, Value b) {
    return add(a, b, Set.of());
  }

  Value sub(Value a, Value b) {
    return sub(a, b, Set.of());
  }

  Value mul(Value a, Value b) {
    return mul(a, b, Set.of());
  }

  Value add(Value a, Value b, Set<Overflow> flags) {
    return isNeutral(b, 0) ? a : isNeutral(a, 0) ? b : Llvm.add(rewriter, a, b, flags);
  }

  Value sub(Value a, Value b, Set<Overflow> flags) {
    return isNeutral(b, 0) ? a : Llvm.sub(rewriter, a, b, flags);
  }

  Value mul(Value a, Value b, Set<Overflow> flags) {
    return isNeutral(b, 1) ? a : isNeutral(a, 1) ? b : Llvm.mul(rewriter, a, b, flags);
  }

  Value atLeast(Value value, Value bound, Value otherwise) {
    return Llvm.select(
        rewriter, Llvm.icmp(rewriter, ICmpPredicate.SGT, value, bound), value, otherwise);
  }

  Value extract(Value aggregate, long... path) {
    return Llvm.extractvalue(rewriter, aggregate, path);
  }

  Value insert(Value aggregate, Value part, long... path) {
    return Llvm.insertvalue(rewriter, aggregate, part, path);
  }

  /** An index of a {@code getelementptr} that is part of the op. */
  FoldResult step(long index) {
    return IntegerAttr.get(context().i32(), index);
  }

  Value gep(Type element, Value base, List<? extends FoldResult> steps) {
    return Llvm.gep(rewriter, element, base, steps, Set.of());
  }

  Value advance(Value address, Value bytes) {
    return gep(i8(), address, List.of(bytes));
  }

  /**
   * Adds the steps to a part of a value of an llvm type, and returns the part's type. Fortran's
   * first index is LLVM's last.
   */
  Type follow(Type whole, List<Value> path, List<FoldResult> steps) {
    Type type = whole;
    int end = -1;
    for (Value coordinate : path) {
      if (type instanceof ArrayType array) {
        end = end < 0 ? steps.size() : end;
        steps.add(end, get(coordinate));
        type = array.elementType();
      } else {
        end = -1;
        type = member(type, known(coordinate), steps);
      }
    }
    return type;
  }

  Type member(Type whole, @Nullable Long position, List<FoldResult> steps) {
    if (!(whole instanceof StructType struct
        && position != null
        && position >= 0
        && position < struct.fields().size())) {
      throw MlirException.at(
          rewriter.location(),
          "a step into %s must be the constant position of one of its members",
          whole);
    }
    steps.add(step(position));
    return struct.fields().get(position.intValue());
  }

  boolean isInGlobal() {
    return rewriter.insertionBlock().parentOp() instanceof org.mlir4j.llvm.GlobalOp;
  }

  /**
   * Builds at the start of the function, or of the iteration of a parallel loop, so that a loop
   * takes no more stack.
   */
  Value once(Supplier<Value> allocation) {
    Block block = rewriter.insertionBlock();
    Operation anchor = rewriter.insertionAnchor();
    rewriter.insertAtStart(Variables.scopeOf(block));
    Value address = allocation.get();
    rewriter.insertAt(block, anchor);
    return address;
  }

  /** Room for a descriptor. */
  Value room(Type descriptor) {
    Value room =
        once(() ->
            Llvm.alloca(
                rewriter,
                pointer(),
                Llvm.constantInt(rewriter, context().i32(), 1),
                descriptor,
                (long) Long.BYTES,
                false));
    if (tidying != null) {
      tidying.rooms().add(requireNonNull(room.definingOp()));
    }
    return room;
  }
}
