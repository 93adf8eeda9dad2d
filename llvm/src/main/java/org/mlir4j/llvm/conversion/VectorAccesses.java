package org.mlir4j.llvm.conversion;

import static org.mlir4j.llvm.conversion.VectorPatterns.isRow;
import static org.mlir4j.llvm.conversion.VectorPatterns.typeOf;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.vector.CompressStoreOp;
import org.mlir4j.dialects.vector.ExpandLoadOp;
import org.mlir4j.dialects.vector.GatherOp;
import org.mlir4j.dialects.vector.LoadOp;
import org.mlir4j.dialects.vector.MaskedReadOp;
import org.mlir4j.dialects.vector.MaskedWriteOp;
import org.mlir4j.dialects.vector.ScatterOp;
import org.mlir4j.dialects.vector.StoreOp;
import org.mlir4j.dialects.vector.TypeCastOp;
import org.mlir4j.dialects.vector.transform.LowerVectorOps;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.GEPOp;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Lowers the vector ops that read and write rows.
 *
 * @param vectorAligned whether an address has the alignment of the vector, and not only of an
 *     element
 */
record VectorAccesses(boolean vectorAligned) {
  private int alignment(
      @Nullable Long given, Value memref, Value vector, ConversionRewriter rewriter) {
    LlvmTypeConverter types = LlvmBuilder.of(rewriter).types();
    long bytes =
        given != null
            ? given
            : types
                .layout()
                .preferredAlignment(
                    types.require(
                        vectorAligned ? vector.type() : MemRef.typeOf(memref).elementType()));
    return (int) Math.min(bytes, 1 << 30);
  }

  boolean load(LoadOp op, ConversionRewriter rewriter) {
    return isRow(op.result(), rewriter)
        && rewriter.replace(
            op,
            Accesses.load(
                rewriter,
                typeOf(op.result(), rewriter),
                Accesses.address(rewriter, op.base(), op.indices(), false),
                (long) alignment(op.alignment(), op.base(), op.result(), rewriter),
                op.nontemporal()));
  }

  boolean store(StoreOp op, ConversionRewriter rewriter) {
    if (!isRow(op.valueToStore(), rewriter)) {
      return false;
    }
    Accesses.store(
        rewriter,
        rewriter.converted(op.valueToStore()),
        Accesses.address(rewriter, op.base(), op.indices(), false),
        (long) alignment(op.alignment(), op.base(), op.valueToStore(), rewriter),
        op.nontemporal());
    return rewriter.erase(op);
  }

  boolean maskedLoad(MaskedReadOp op, ConversionRewriter rewriter) {
    if (!isRow(op.mask(), rewriter)) {
      return false;
    }
    Value address = Accesses.address(rewriter, op.base(), op.indices(), false);
    Value fill = rewriter.converted(op.passThru());
    return rewriter.replace(
        op,
        op instanceof ExpandLoadOp
            ? Llvm.intrMaskedExpandload(
                rewriter,
                fill.type(),
                address,
                op.mask(),
                fill,
                aligned(op, 0, op.alignment()),
                null)
            : Llvm.intrMaskedLoad(
                rewriter,
                fill.type(),
                alignment(op.alignment(), op.base(), op.result(), rewriter),
                address,
                op.mask(),
                fill,
                false));
  }

  boolean maskedStore(MaskedWriteOp op, ConversionRewriter rewriter) {
    if (!isRow(op.mask(), rewriter)) {
      return false;
    }
    Value address = Accesses.address(rewriter, op.base(), op.indices(), false);
    Value vector = rewriter.converted(op.valueToStore());
    return rewriter.replace(
        op,
        op instanceof CompressStoreOp
            ? Llvm.intrMaskedCompressstore(
                rewriter, vector, address, op.mask(), aligned(op, 1, op.alignment()), null)
            : Llvm.intrMaskedStore(
                rewriter,
                vector,
                address,
                op.mask(),
                alignment(op.alignment(), op.base(), op.valueToStore(), rewriter)));
  }

  /** The attributes of three arguments, of which one is a pointer that may have an alignment. */
  private static @Nullable List<DictionaryAttr> aligned(
      Operation op, int pointer, @Nullable Long alignment) {
    if (alignment == null || alignment == 1) {
      return null;
    }
    DictionaryAttr none = DictionaryAttr.get(op.context(), List.of());
    List<DictionaryAttr> all = new ArrayList<>(Collections.nCopies(3, none));
    all.set(pointer, none.with("llvm.align", IntegerAttr.get(op.context().i64(), alignment)));
    return all;
  }

  boolean gather(GatherOp op, ConversionRewriter rewriter) {
    return !op.isMasked()
        && isContiguousRow(op, rewriter)
        && rewriter.replace(
            op,
            Llvm.intrMaskedGather(
                rewriter,
                typeOf(op.result(), rewriter),
                alignment(op.alignment(), op.base(), op.result(), rewriter),
                addresses(rewriter, op.base(), op.offsets(), op.indices()),
                op.mask(),
                rewriter.converted(op.passThru())));
  }

  boolean scatter(ScatterOp op, ConversionRewriter rewriter) {
    return isContiguousRow(op, rewriter)
        && rewriter.replace(
            op,
            Llvm.intrMaskedScatter(
                rewriter,
                rewriter.converted(op.valueToStore()),
                addresses(rewriter, op.base(), op.offsets(), op.indices()),
                op.mask(),
                alignment(op.alignment(), op.base(), op.valueToStore(), rewriter)));
  }

  private static boolean isContiguousRow(Operation op, Rewriter rewriter) {
    return LowerVectorOps.isOnRows(op)
        || rewriter.decline("it needs one row, and a memref whose last stride is 1");
  }

  private static Value addresses(
      ConversionRewriter rewriter, Value memref, List<Value> offsets, Value distances) {
    Value start = Accesses.address(rewriter, memref, offsets, false);
    return Llvm.getelementptr(
        rewriter,
        distances.type().withElementType(start.type()),
        start,
        List.of(rewriter.converted(distances)),
        new int[] {GEPOp.DYNAMIC},
        RankedDescriptor.of(rewriter, memref).elementType());
  }

  /** type_cast(m) → a descriptor of the same pointers */
  static boolean typeCast(TypeCastOp op, ConversionRewriter rewriter) {
    MemRefType type = MemRef.typeOf(op.result());
    if (!MemRef.isStatic(type)) {
      return rewriter.decline("its result has a dynamic size");
    }
    RankedDescriptor source = RankedDescriptor.of(rewriter, op.memref());

    return rewriter.replace(
        op,
        RankedDescriptor.blank(source.code(), type)
            .withAllocated(source.allocated())
            .withAligned(source.aligned())
            .withStaticLayout(0)
            .value());
  }
}
