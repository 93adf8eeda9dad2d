package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;
import static org.mlir4j.llvm.conversion.VectorPatterns.isRow;
import static org.mlir4j.llvm.conversion.VectorPatterns.typeOf;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.vector.BroadcastOp;
import org.mlir4j.dialects.vector.DeinterleaveOp;
import org.mlir4j.dialects.vector.Extent;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.FromElementsOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.InterleaveOp;
import org.mlir4j.dialects.vector.ScalableExtractOp;
import org.mlir4j.dialects.vector.ScalableInsertOp;
import org.mlir4j.dialects.vector.ShuffleOp;
import org.mlir4j.dialects.vector.ToElementsOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.Parts;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.type.ArrayType;
import org.mlir4j.llvm.type.StructType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the vector ops that move elements and rows. */
final class VectorLanes {
  private VectorLanes() {}

  /**
   * A position in a converted vector: the way through its arrays, and the lane if it goes on to an
   * element.
   */
  @SuppressWarnings("ArrayRecordComponent") // It is private, and never compared.
  private record Place(ConversionRewriter rewriter, long[] path, @Nullable FoldResult lane) {
    /** Null if an index into an array is not a constant. */
    static @Nullable Place of(ConversionRewriter rewriter, Value whole, List<FoldResult> position) {
      boolean toLane = position.size() == Vector.rankOf(whole.type());
      long[] path =
          MixedValues.statics(
              toLane && !position.isEmpty() ? position.subList(0, position.size() - 1) : position);
      if (Arrays.stream(path).anyMatch(index -> index < 0)) {
        rewriter.decline("only the last dimension can have a position that is not constant");
        return null;
      }
      return new Place(
          rewriter,
          path,
          !toLane
              ? null
              : position.isEmpty() ? MixedValues.index(rewriter.context(), 0) : position.getLast());
    }

    Value row(Value whole) {
      return path.length == 0 ? whole : Llvm.extractvalue(rewriter, whole, path);
    }

    Value index() {
      return lane instanceof Value value
          ? rewriter.converted(value)
          : number(rewriter, ((IntegerAttr) requireNonNull(lane)).longValue());
    }
  }

  private static Value number(Builder builder, long lane) {
    return Llvm.constantInt(builder, builder.context().i64(), lane);
  }

  static boolean extract(ExtractOp op, ConversionRewriter rewriter) {
    Place place = Place.of(rewriter, op.source(), op.position());
    if (place == null) {
      return false;
    }
    Value row = place.row(rewriter.converted(op.source()));
    return rewriter.replace(
        op, place.lane == null ? row : Llvm.extractelement(rewriter, row, place.index()));
  }

  static boolean insert(InsertOp op, ConversionRewriter rewriter) {
    Place place = Place.of(rewriter, op.dest(), op.position());
    if (place == null) {
      return false;
    }
    Value whole = rewriter.converted(op.dest());
    Value part = rewriter.converted(op.valueToStore());
    if (place.lane != null && part.type() instanceof VectorType) {
      part = Llvm.extractelement(rewriter, part, number(rewriter, 0));
    }
    Value row =
        place.lane == null
            ? part
            : Llvm.insertelement(rewriter, place.row(whole), part, place.index());
    return rewriter.replace(
        op, place.path.length == 0 ? row : Llvm.insertvalue(rewriter, whole, row, place.path));
  }

  static boolean extractScalable(ScalableExtractOp op, ConversionRewriter rewriter) {
    Value source = rewriter.converted(op.source());
    return rewriter.replace(
        op, Llvm.intrVectorExtract(rewriter, typeOf(op.result(), rewriter), source, op.pos()));
  }

  static boolean insertScalable(ScalableInsertOp op, ConversionRewriter rewriter) {
    Value whole = rewriter.converted(op.dest());
    Value part = rewriter.converted(op.valueToStore());
    return rewriter.replace(op, Llvm.intrVectorInsert(rewriter, whole, part, op.pos()));
  }

  /** broadcast(s) → s in the first lane, shuffled to all, in each row */
  static boolean broadcast(BroadcastOp op, ConversionRewriter rewriter) {
    if (op.source().type() instanceof VectorType) {
      return rewriter.decline("it repeats a vector");
    }
    VectorType type = Vector.typeOf(op.vector());
    Value whole = Llvm.mlirPoison(rewriter, typeOf(op.vector(), rewriter));
    Type rowType = whole.type();
    while (rowType instanceof ArrayType array) {
      rowType = array.elementType();
    }
    Value blank = type.rank() <= 1 ? whole : Llvm.mlirPoison(rewriter, rowType);
    Value first =
        Llvm.insertelement(
            rewriter,
            blank,
            rewriter.converted(op.source()),
            Llvm.constantInt(rewriter, op.context().i32(), 0));
    if (type.rank() == 0 || (type.rank() == 1 && Extent.of(type, 0).isUnit())) {
      return rewriter.replace(op, first);
    }
    Value row =
        Llvm.shufflevector(
            rewriter,
            first,
            type.rank() == 1 ? blank : first,
            lanes(type.size(type.rank() - 1), _ -> 0));
    if (type.rank() == 1) {
      return rewriter.replace(op, row);
    }
    for (long[] at : Parts.positions(Arrays.copyOf(type.shape(), type.rank() - 1))) {
      whole = Llvm.insertvalue(rewriter, whole, row, at);
    }
    return rewriter.replace(op, whole);
  }

  private static int[] lanes(long count, LongUnaryOperator source) {
    return Parts.positions(count).stream()
        .mapToInt(lane -> (int) source.applyAsLong(lane[0]))
        .toArray();
  }

  /** shuffle(a, b) → shufflevector for rows of one type, and else each part moved by itself */
  static boolean shuffle(ShuffleOp op, ConversionRewriter rewriter) {
    Value first = rewriter.converted(op.v1());
    Value second = rewriter.converted(op.v2());
    long[] mask = op.mask();
    boolean flat = first.type() instanceof VectorType;
    if (flat && first.type() == second.type()) {
      return rewriter.replace(
          op,
          Llvm.shufflevector(
              rewriter, first, second, lanes(mask.length, lane -> mask[(int) lane])));
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    long split = ShuffleOp.rowCount(op.v1());
    Value result = Llvm.mlirPoison(rewriter, typeOf(op.vector(), rewriter));
    for (int i = 0; i < mask.length; i++) {
      Value source = mask[i] < split ? first : second;
      long from = mask[i] < split ? mask[i] : mask[i] - split;
      if (from >= 0) {
        result =
            flat
                ? Llvm.insertelement(
                    rewriter,
                    result,
                    Llvm.extractelement(rewriter, source, code.index(from)),
                    code.index(i))
                : code.insert(result, code.extract(source, from), i);
      }
    }
    return rewriter.replace(op, result);
  }

  static boolean interleave(InterleaveOp op, ConversionRewriter rewriter) {
    if (!isRow(op.result(), rewriter)) {
      return false;
    }
    Value lhs = rewriter.converted(op.lhs());
    Value rhs = rewriter.converted(op.rhs());
    long half = Vector.typeOf(lhs).size(0);
    return rewriter.replace(
        op,
        VectorType.isScalable(lhs.type())
            ? Llvm.intrVectorInterleave2(rewriter, typeOf(op.result(), rewriter), lhs, rhs)
            : Llvm.shufflevector(
                rewriter, lhs, rhs, lanes(2 * half, lane -> lane / 2 + (lane % 2) * half)));
  }

  static boolean deinterleave(DeinterleaveOp op, ConversionRewriter rewriter) {
    if (!isRow(op.source(), rewriter)) {
      return false;
    }
    Value source = rewriter.converted(op.source());
    VectorType half = (VectorType) typeOf(op.res1(), rewriter);
    if (half.isScalable(0)) {
      Value pair =
          Llvm.intrVectorDeinterleave2(
              rewriter, StructType.literal(op.context(), List.of(half, half)), source);
      return rewriter.replace(
          op,
          List.of(
              Llvm.extractvalue(rewriter, pair, new long[] {0}),
              Llvm.extractvalue(rewriter, pair, new long[] {1})));
    }
    Value blank = Llvm.mlirPoison(rewriter, source.type());
    return rewriter.replace(
        op,
        List.of(
            Llvm.shufflevector(rewriter, source, blank, lanes(half.size(0), lane -> 2 * lane)),
            Llvm.shufflevector(
                rewriter, source, blank, lanes(half.size(0), lane -> 2 * lane + 1))));
  }

  static boolean fromElements(FromElementsOp op, ConversionRewriter rewriter) {
    if (!isRow(op.dest(), rewriter)) {
      return false;
    }
    Value result = Llvm.mlirPoison(rewriter, typeOf(op.dest(), rewriter));
    for (int i = 0; i < op.operandCount(); i++) {
      result =
          Llvm.insertelement(
              rewriter, result, rewriter.converted(op.operandAt(i)), number(rewriter, i));
    }
    return rewriter.replace(op, result);
  }

  static boolean toElements(ToElementsOp op, ConversionRewriter rewriter) {
    if (!isRow(op.source(), rewriter)) {
      return false;
    }
    for (int i = 0; i < op.resultCount(); i++) {
      if (op.resultAt(i).isUsed()) {
        rewriter.replaceUses(
            op.resultAt(i),
            Llvm.extractelement(rewriter, rewriter.converted(op.source()), number(rewriter, i)));
      }
    }
    return rewriter.erase(op);
  }
}
