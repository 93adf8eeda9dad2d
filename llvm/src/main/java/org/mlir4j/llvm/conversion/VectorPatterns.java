package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.ub.Ub;
import org.mlir4j.dialects.vector.ContiguousAccessOp;
import org.mlir4j.dialects.vector.ExtractOp;
import org.mlir4j.dialects.vector.ExtractStridedSliceOp;
import org.mlir4j.dialects.vector.InsertOp;
import org.mlir4j.dialects.vector.InsertStridedSliceOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.PrintOp;
import org.mlir4j.dialects.vector.ShapeCastOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.dialects.vector.transform.Parts;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.VectorType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.ConversionRewriter;
import org.mlir4j.schema.Attach;

/** Lowers the vector ops that print, load, store and move elements. */
@Attach(PrintOp.class)
public record VectorPatterns(Operation op) implements LowersToLlvm {
  @Override
  public boolean lowers(Operation candidate) {
    return candidate instanceof PrintOp
        || candidate instanceof ContiguousAccessOp
        || candidate instanceof ExtractOp
        || candidate instanceof InsertOp
        || candidate instanceof ShapeCastOp
        || candidate instanceof ExtractStridedSliceOp
        || candidate instanceof InsertStridedSliceOp;
  }

  @Override
  public void addPatterns(ToLlvm lowering) {
    lowering
        .add(PrintOp.class, new Printing(lowering.runtime())::lower)
        .add(LoadOp.class, VectorPatterns::load)
        .add(StoreOp.class, VectorPatterns::store)
        .add(ExtractOp.class, VectorPatterns::extract)
        .add(InsertOp.class, VectorPatterns::insert)
        .add(ShapeCastOp.class, VectorPatterns::reshape)
        .add(ExtractStridedSliceOp.class, VectorPatterns::extractSlice)
        .add(InsertStridedSliceOp.class, VectorPatterns::insertSlice);
  }

  /** Only an element's alignment can be relied on. */
  private static long alignment(@Nullable Long given, Value memref, ConversionRewriter rewriter) {
    LlvmTypeConverter types = LlvmBuilder.of(rewriter).types();
    return given != null
        ? given
        : types.layout().preferredAlignment(types.require(MemRef.typeOf(memref).elementType()));
  }

  private static boolean isFlat(Value vector, ConversionRewriter rewriter) {
    return ((VectorType) vector.type()).rank() <= 1
        || rewriter.decline("its vector has several dimensions");
  }

  private static boolean load(LoadOp op, ConversionRewriter rewriter) {
    return isFlat(op.result(), rewriter)
        && rewriter.replace(
            op,
            Accesses.load(
                rewriter,
                requireNonNull(rewriter.types().convert(op.result().type())),
                Accesses.address(rewriter, op.base(), op.indices(), false),
                alignment(op.alignment(), op.base(), rewriter),
                op.nontemporal()));
  }

  private static boolean store(StoreOp op, ConversionRewriter rewriter) {
    if (!isFlat(op.valueToStore(), rewriter)) {
      return false;
    }
    Accesses.store(
        rewriter,
        rewriter.converted(op.valueToStore()),
        Accesses.address(rewriter, op.base(), op.indices(), false),
        alignment(op.alignment(), op.base(), rewriter),
        op.nontemporal());
    return rewriter.erase(op);
  }

  /**
   * A position in a converted vector: the way through its arrays, and the lane if it goes on to an
   * element.
   */
  @SuppressWarnings("ArrayRecordComponent") // It is private, and never compared.
  private record Place(LlvmBuilder code, long[] path, @Nullable Value lane) {
    /** Null, with nothing built, if an index into an array is not a constant. */
    static @Nullable Place of(
        ConversionRewriter rewriter,
        Value vector,
        Type part,
        long[] position,
        List<Value> dynamic) {
      boolean toLane =
          !(part instanceof VectorType lanes) || (lanes.rank() == 0 && position.length > 0);
      long[] path =
          Arrays.copyOf(position, toLane ? Math.max(0, position.length - 1) : position.length);
      if (Arrays.stream(path).anyMatch(index -> index < 0)) {
        rewriter.decline(
            "only the last dimension of "
                + vector.type()
                + " can have a position that is not constant");
        return null;
      }
      long last = position.length == 0 ? 0 : position[position.length - 1];
      return new Place(
          LlvmBuilder.of(rewriter),
          path,
          !toLane
              ? null
              : last == ShapedType.DYNAMIC
                  ? rewriter.converted(dynamic.getLast())
                  : Llvm.constantInt(rewriter, rewriter.context().i64(), last));
    }

    Value row(Value whole) {
      return path.length == 0 ? whole : code.extract(whole, path);
    }
  }

  private static boolean extract(ExtractOp op, ConversionRewriter rewriter) {
    Place place =
        Place.of(
            rewriter, op.source(), op.result().type(), op.staticPosition(), op.dynamicPosition());
    if (place == null) {
      return false;
    }
    Value row = place.row(rewriter.converted(op.source()));
    return rewriter.replace(
        op, place.lane == null ? row : Llvm.extractelement(rewriter, row, place.lane));
  }

  private static boolean insert(InsertOp op, ConversionRewriter rewriter) {
    Place place =
        Place.of(
            rewriter,
            op.dest(),
            op.valueToStore().type(),
            op.staticPosition(),
            op.dynamicPosition());
    if (place == null) {
      return false;
    }
    Value whole = rewriter.converted(op.dest());
    Value part = rewriter.converted(op.valueToStore());
    Value row =
        place.lane == null
            ? part
            : Llvm.insertelement(rewriter, place.row(whole), part, place.lane);
    return rewriter.replace(
        op, place.path.length == 0 ? row : place.code.insert(whole, row, place.path));
  }

  /** shape_cast(v) → each element, moved to the place of the same number */
  private static boolean reshape(ShapeCastOp op, ConversionRewriter rewriter) {
    return isFixed(op, rewriter)
        && move(
            op,
            op.source(),
            positions(op.source()),
            Ub.poison(rewriter, op.result().type()),
            positions(op.result()),
            rewriter);
  }

  /** extract_strided_slice(v) → each element, moved back by the offsets */
  private static boolean extractSlice(ExtractStridedSliceOp op, ConversionRewriter rewriter) {
    return isFixed(op, rewriter)
        && move(
            op,
            op.source(),
            shifted(op.result(), op.offsets(), op.source()),
            Ub.poison(rewriter, op.result().type()),
            positions(op.result()),
            rewriter);
  }

  /** insert_strided_slice(v, d) → each element, moved on by the offsets */
  private static boolean insertSlice(InsertStridedSliceOp op, ConversionRewriter rewriter) {
    return isFixed(op, rewriter)
        && move(
            op,
            op.valueToStore(),
            positions(op.valueToStore()),
            op.dest(),
            shifted(op.valueToStore(), op.offsets(), op.dest()),
            rewriter);
  }

  private static boolean isFixed(Operation op, Rewriter rewriter) {
    return (!VectorType.isScalable(op.resultAt(0).type())
            && op.operandTypes().stream().noneMatch(VectorType::isScalable))
        || rewriter.decline("its vectors are scalable");
  }

  private static List<long[]> positions(Value vector) {
    return Parts.positions(((VectorType) vector.type()).shape());
  }

  /** Where the elements of a slice are in a vector, which may have further leading dimensions. */
  private static List<long[]> shifted(Value slice, long[] offsets, Value vector) {
    int rank = ((VectorType) vector.type()).rank();
    List<long[]> all = new ArrayList<>();
    for (long[] position : positions(slice)) {
      long[] moved = Arrays.copyOf(offsets, rank);
      for (int i = 0; i < position.length; i++) {
        moved[rank - position.length + i] += position[i];
      }
      all.add(moved);
    }
    return all;
  }

  private static boolean move(
      Operation op,
      Value source,
      List<long[]> from,
      Value target,
      List<long[]> to,
      Rewriter rewriter) {
    Value result = target;
    for (int i = 0; i < from.size(); i++) {
      result =
          Vector.insert(
              rewriter,
              Vector.extract(rewriter, source, List.of(), from.get(i)),
              result,
              List.of(),
              to.get(i));
    }
    return rewriter.replace(op, result);
  }
}
