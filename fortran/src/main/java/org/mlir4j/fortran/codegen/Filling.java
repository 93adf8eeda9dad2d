package org.mlir4j.fortran.codegen;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.InsertOnRangeOp;
import org.mlir4j.fortran.type.SequenceType;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.FloatAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.TruncOp;
import org.mlir4j.llvm.attribute.ZeroAttr;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;

/**
 * Lowers {@code fir.insert_on_range}: to one constant if it fills a whole array with one, and else
 * to an insertion for each element.
 */
record Filling(Emission code) {
  Value fill(InsertOnRangeOp op) {
    SequenceType type = (SequenceType) op.seq().type();
    long[] first = op.end(false);
    long[] last = op.end(true);
    if (first.length != type.rank()
        || IntStream.range(0, type.rank())
            .anyMatch(i -> Math.max(first[i], last[i]) >= type.extent(i))) {
      throw op.error("the range must lie within the array");
    }
    Value element = code.get(op.val());
    Attribute constant =
        IntStream.range(0, type.rank())
                .allMatch(i -> first[i] == 0 && last[i] == type.extent(i) - 1)
            ? constantOf(element)
            : null;
    if (constant != null) {
      return repeat(type, constant);
    }
    Value array = code.get(op.seq());
    while (true) {
      array =
          code.insert(
              array,
              element,
              IntStream.range(0, first.length)
                  .mapToLong(i -> first[first.length - 1 - i])
                  .toArray());
      if (Arrays.equals(first, last)) {
        return array;
      }
      for (int i = 0; ++first[i] == type.extent(i); i++) {
        first[i] = 0;
      }
    }
  }

  private Value repeat(SequenceType type, Attribute element) {
    Type lowered = code.layouts().of(type);
    Type scalar = code.layouts().of(type.elementType());
    if (element instanceof ZeroAttr) {
      return Llvm.mlirZero(code.rewriter(), lowered);
    }
    if (element instanceof IntegerAttr || element instanceof FloatAttr) {
      long[] shape =
          IntStream.range(0, type.rank())
              .mapToLong(i -> type.extent(type.rank() - 1 - i))
              .toArray();
      return Llvm.mlirConstant(
          code.rewriter(),
          lowered,
          DenseElementsAttr.splat(
              VectorType.get(scalar, shape),
              element instanceof IntegerAttr number ? resized(number, scalar) : element));
    }
    Attribute rows = element;
    for (long extent : type.shape()) {
      rows = ArrayAttr.get(code.context(), Collections.nCopies(Math.toIntExact(extent), rows));
    }
    return Llvm.mlirConstant(code.rewriter(), lowered, rows);
  }

  private static Attribute resized(IntegerAttr number, Type type) {
    return IntegerAttr.get(
        type, number.value().resize(type.bitWidth(), number.value().width() > 1));
  }

  /** The attribute that a value equals, if it is put together from constants. */
  private @Nullable Attribute constantOf(Value value) {
    Operation op = value.definingOp();
    if (op instanceof org.mlir4j.llvm.ZeroOp) {
      return Llvm.zeroAttr(code.context());
    }
    if (op instanceof org.mlir4j.llvm.UndefOp) {
      return Llvm.undefAttr(code.context());
    }
    if (op instanceof TruncOp && constantOf(op.operandAt(0)) instanceof IntegerAttr number) {
      return resized(number, value.type());
    }
    if (op instanceof org.mlir4j.llvm.InsertValueOp) {
      return assembled(value);
    }
    Attribute constant = value.constant();
    return constant instanceof IntegerAttr
            || constant instanceof FloatAttr
            || constant instanceof ArrayAttr
        ? constant
        : null;
  }

  private @Nullable Attribute assembled(Value aggregate) {
    Deque<org.mlir4j.llvm.InsertValueOp> insertions = new ArrayDeque<>();
    Value start = aggregate;
    for (;
        start.definingOp() instanceof org.mlir4j.llvm.InsertValueOp insertion;
        start = insertion.operandAt(0)) {
      insertions.push(insertion);
    }
    Attribute whole = constantOf(start);
    for (org.mlir4j.llvm.InsertValueOp insertion : insertions) {
      Attribute part = constantOf(insertion.operandAt(1));
      whole =
          whole == null || part == null
              ? null
              : replaced(whole, aggregate.type(), insertion.position(), 0, part);
    }
    return whole;
  }

  private Attribute replaced(Attribute whole, Type type, long[] path, int depth, Attribute part) {
    if (depth == path.length) {
      return part;
    }
    int count =
        type instanceof ArrayType array
            ? Math.toIntExact(array.length())
            : ((StructType) type).fields().size();
    List<Attribute> members =
        new ArrayList<>(
            whole instanceof ArrayAttr list ? list.elements() : Collections.nCopies(count, whole));
    int at = (int) path[depth];
    members.set(
        at,
        replaced(
            members.get(at),
            type instanceof ArrayType array
                ? array.elementType()
                : ((StructType) type).fields().get(at),
            path,
            depth + 1,
            part));
    return ArrayAttr.get(code.context(), members);
  }
}
