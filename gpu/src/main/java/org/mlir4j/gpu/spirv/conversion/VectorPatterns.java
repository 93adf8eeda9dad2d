package org.mlir4j.gpu.spirv.conversion;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.mlir4j.dialects.arith.FastMath;
import org.mlir4j.dialects.arith.MulFOp;
import org.mlir4j.dialects.vector.CombiningKind;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.ReductionOp;
import org.mlir4j.dialects.vector.ShuffleOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.gpu.spirv.type.SpirvPointerType;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;

/** Lowers ops on the vectors that SPIR-V has. One of a single element is a scalar there. */
final class VectorPatterns {
  private VectorPatterns() {}

  static void addTo(SpirvConversion to) {
    to.add("vector.bitcast", CastPatterns::bitcast)
        .add(
            "vector.broadcast",
            (op, b) ->
                b.in(op.operandAt(0)).type() == b.resultType(op)
                    ? b.in(op.operandAt(0))
                    : b.broadcast(b.resultType(op), b.in(op.operandAt(0))))
        .add("vector.shape_cast", (op, b) -> b.in(op.operandAt(0)))
        .add("vector.fma", (op, b) -> b.extended("Fma", "fma", Operands.reals(op, b)))
        .add(
            "vector.from_elements",
            (op, b) -> b.construct(b.resultType(op), b.in(op.allOperands())))
        .addMany("vector.to_elements", VectorPatterns::toElements)
        .add(
            "vector.step",
            (op, b) ->
                b.construct(
                    b.resultType(op),
                    LongStream.range(0, count(op.resultAt(0)))
                        .mapToObj(i -> b.constant(b.types().indexType(), i))
                        .toList()))
        .add("vector.interleave", VectorPatterns::interleave)
        .addMany(
            "vector.deinterleave", (op, b) -> List.of(alternate(op, b, 0), alternate(op, b, 1)))
        .add(ExtractOp.class, VectorPatterns::extract)
        .add(InsertOp.class, VectorPatterns::insert)
        .add(ExtractStridedSliceOp.class, VectorPatterns::extractSlice)
        .add(InsertStridedSliceOp.class, VectorPatterns::insertSlice)
        .add(ShuffleOp.class, (op, b) -> shuffle(b, b.resultType(op), op.v1(), op.v2(), op.mask()))
        .add(ReductionOp.class, VectorPatterns::reduce)
        .add(LoadOp.class, VectorPatterns::load)
        .addMany(StoreOp.class, VectorPatterns::store);
  }

  private static long count(Value vector) {
    return ((VectorType) vector.type()).elementCount();
  }

  private static boolean isVector(Value converted) {
    return converted.type() instanceof VectorType;
  }

  private static List<Value> toElements(Operation op, SpirvBuilder b) {
    Value vector = b.in(op.operandAt(0));
    // What stands for an unused result is never read.
    return IntStream.range(0, op.resultCount())
        .mapToObj(i -> op.resultAt(i).isUsed() ? b.lane(vector, i) : vector)
        .toList();
  }

  /** The position -1 gives poison, but in SPIR-V it would be undefined behaviour. */
  private static Value safePosition(SpirvBuilder b, Value position, Value vector) {
    Value index = b.in(position);
    return Long.bitCount(count(vector)) == 1
        ? b.same("BitwiseAnd", index, b.constant(index.type(), count(vector) - 1))
        : b.select(
            b.test("IEqual", index, b.constant(index.type(), -1)),
            b.constant(index.type(), 0),
            index);
  }

  private static Value extract(ExtractOp op, SpirvBuilder b) {
    Value vector = b.in(op.source());
    if (!isVector(vector) || op.position().isEmpty()) {
      return vector;
    }
    return op.position().getFirst() instanceof Value position
        ? b.op("VectorExtractDynamic", b.resultType(op), vector, safePosition(b, position, vector))
        : op.staticPosition()[0] < 0
            ? b.op("Undef", b.resultType(op))
            : b.member(vector, op.staticPosition()[0]);
  }

  private static Value insert(InsertOp op, SpirvBuilder b) {
    Value vector = b.in(op.dest());
    Value lane = b.in(op.valueToStore());
    if (!isVector(vector) || op.position().isEmpty()) {
      return lane;
    }
    return op.position().getFirst() instanceof Value position
        ? b.same("VectorInsertDynamic", vector, lane, safePosition(b, position, vector))
        : op.staticPosition()[0] < 0
            ? b.op("Undef", vector.type())
            : b.withMember(vector, op.staticPosition()[0], lane);
  }

  private static Value extractSlice(ExtractStridedSliceOp op, SpirvBuilder b) {
    long first = op.offsets().length == 0 ? 0 : op.offsets()[0];
    return shuffle(
        b,
        b.resultType(op),
        op.source(),
        op.source(),
        LongStream.range(first, first + count(op.result())).toArray());
  }

  private static Value insertSlice(InsertStridedSliceOp op, SpirvBuilder b) {
    Value part = b.in(op.valueToStore());
    Value whole = b.in(op.dest());
    if (!isVector(whole)) {
      return part;
    }
    long first = op.offsets()[0];
    long size = count(whole);
    return !isVector(part)
        ? b.withMember(whole, first, part)
        : shuffle(
            b,
            whole.type(),
            op.dest(),
            op.valueToStore(),
            LongStream.range(0, size)
                .map(i -> i >= first && i < first + count(part) ? size + i - first : i)
                .toArray());
  }

  private static Value interleave(Operation op, SpirvBuilder b) {
    long size = count(op.operandAt(0));
    return shuffle(
        b,
        b.resultType(op),
        op.operandAt(0),
        op.operandAt(1),
        LongStream.range(0, 2 * size).map(i -> i % 2 * size + i / 2).toArray());
  }

  private static Value alternate(Operation op, SpirvBuilder b, int first) {
    return shuffle(
        b,
        b.resultType(op),
        op.operandAt(0),
        op.operandAt(0),
        LongStream.range(0, count(op.resultAt(0))).map(i -> 2 * i + first).toArray());
  }

  /** Picks lanes of two vectors that are laid end to end. Any lane will do for -1. */
  private static Value shuffle(SpirvBuilder b, Type type, Value left, Value right, long[] mask) {
    Value x = b.in(left);
    Value y = b.in(right);
    if (isVector(x) && isVector(y) && type instanceof VectorType) {
      return b.value(
          b.start("VectorShuffle")
              .addOperand(x)
              .addOperand(y)
              .setAttribute("components", b.literals(mask))
              .addResult(type));
    }
    return b.construct(
        type,
        Arrays.stream(mask)
            .mapToObj(i -> i < count(left) ? b.lane(x, Math.max(i, 0)) : b.lane(y, i - count(left)))
            .toList());
  }

  private static Value reduce(ReductionOp op, SpirvBuilder b) {
    CombiningKind kind = op.kind();
    Value acc = op.acc();
    if (op.dest().type() instanceof FloatType) {
      Operands.reals(op, b);
    }
    if (kind == CombiningKind.ADD && op.dest().type() instanceof FloatType) {
      Value sum = dot(op, b);
      return acc == null ? sum : b.same("FAdd", b.in(acc), sum);
    }

    List<Value> parts = new ArrayList<>(b.lanes(Combining.operand(b, kind, op.vector())));
    if (acc != null) {
      parts.add(Combining.operand(b, kind, acc));
    }
    return parts.stream()
        .reduce((x, y) -> Combining.apply(b, kind, x, y, !op.fastmath().contains(FastMath.NNAN)))
        .orElseThrow();
  }

  /** sum(x * y) → dot(x, y), and sum(x) → dot(x, 1) */
  private static Value dot(ReductionOp op, SpirvBuilder b) {
    Value vector = b.in(op.vector());
    if (!isVector(vector)) {
      return vector;
    }
    return op.vector().definingOp() instanceof MulFOp product
        ? b.op("Dot", b.resultType(op), b.in(product.lhs()), b.in(product.rhs()))
        : b.op("Dot", b.resultType(op), vector, b.constant(vector.type(), 1));
  }

  /** A shader cannot cast pointers, so there a vector is moved lane by lane. */
  private static Value load(LoadOp op, SpirvBuilder b) {
    Buffer buffer = new Buffer(b, op.base());
    Buffer.Place place = buffer.place(op.indices());
    Type type = b.resultType(op);
    if (isOneElement(op.base(), type)) {
      return buffer.load(place, op);
    }
    return buffer.allowsPointerCasts()
        ? buffer.loadThrough(pointerTo(type, b, buffer.address(place)), op)
        : b.construct(
            type,
            IntStream.range(0, (int) count(op.result()))
                .mapToObj(i -> buffer.load(buffer.after(place, i), i == 0 ? op : null))
                .toList());
  }

  private static List<Value> store(StoreOp op, SpirvBuilder b) {
    Buffer buffer = new Buffer(b, op.base());
    Buffer.Place place = buffer.place(op.indices());
    Value vector = b.in(op.valueToStore());
    if (isOneElement(op.base(), vector.type())) {
      buffer.store(place, vector, op);
    } else if (buffer.allowsPointerCasts()) {
      buffer.storeThrough(pointerTo(vector.type(), b, buffer.address(place)), vector, op);
    } else {
      for (int i = 0; i < count(vector); i++) {
        buffer.store(buffer.after(place, i), b.lane(vector, i), i == 0 ? op : null);
      }
    }
    return List.of();
  }

  private static boolean isOneElement(Value memref, Type converted) {
    return !(converted instanceof VectorType)
        || ((MemRefType) memref.type()).elementType() instanceof VectorType;
  }

  private static Value pointerTo(Type vector, SpirvBuilder b, Value element) {
    return b.op(
        "Bitcast",
        SpirvPointerType.get(vector, SpirvPointerType.of(element).storageClass()),
        element);
  }
}
