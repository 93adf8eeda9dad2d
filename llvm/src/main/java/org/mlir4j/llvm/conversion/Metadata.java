package org.mlir4j.llvm.conversion;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.dialects.memref.DimOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.RankOp;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the ops that read a memref's descriptor. */
final class Metadata {
  private Metadata() {}

  /** The two pointers of a memref, ranked or not. */
  private record Pointers(Value allocated, Value aligned) {
    static Pointers of(ConversionRewriter rewriter, Value memref) {
      if (memref.type() instanceof MemRefType) {
        RankedDescriptor ranked = RankedDescriptor.of(rewriter, memref);
        return new Pointers(ranked.allocated(), ranked.aligned());
      }
      UnrankedDescriptor unranked = UnrankedDescriptor.of(rewriter, memref);
      Value inner = unranked.ranked();
      return new Pointers(unranked.allocated(inner), unranked.aligned(inner));
    }
  }

  /** A descriptor of a type that has only the pointers of a memref. */
  static RankedDescriptor sameMemory(ConversionRewriter rewriter, Value memref, MemRefType type) {
    RankedDescriptor blank = RankedDescriptor.blank(LlvmBuilder.of(rewriter), type);
    Pointers pointers = Pointers.of(rewriter, memref);
    return blank.withAllocated(pointers.allocated).withAligned(pointers.aligned);
  }

  static Value allocated(ConversionRewriter rewriter, Value memref) {
    if (memref.type() instanceof MemRefType) {
      return RankedDescriptor.of(rewriter, memref).allocated();
    }
    UnrankedDescriptor unranked = UnrankedDescriptor.of(rewriter, memref);
    return unranked.allocated(unranked.ranked());
  }

  private static Value aligned(ConversionRewriter rewriter, Value memref) {
    if (memref.type() instanceof MemRefType) {
      return RankedDescriptor.of(rewriter, memref).aligned();
    }
    UnrankedDescriptor unranked = UnrankedDescriptor.of(rewriter, memref);
    return unranked.aligned(unranked.ranked());
  }

  static boolean dim(DimOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Value index = rewriter.converted(op.index());
    if (op.source().type() instanceof MemRefType type) {
      RankedDescriptor memref = RankedDescriptor.of(rewriter, op.source());
      Long known =
          op.index().constantLong() != null ? op.index().constantLong() : index.constantLong();
      return rewriter.replace(
          op,
          known != null && known >= 0 && known < type.rank()
              ? code.indexOr(type.size(known.intValue()), () -> memref.size(known.intValue()))
              : memref.size(index));
    }
    // The sizes follow the offset.
    UnrankedDescriptor memref = UnrankedDescriptor.of(rewriter, op.source());
    Type size = code.types().index();
    Value offset =
        code.address(memref.ranked(), code.types().require(memref.type().withShape()), 0, 2);
    return rewriter.replace(
        op,
        Llvm.load(
            rewriter, size, code.advance(offset, size, Llvm.add(rewriter, code.index(1), index))));
  }

  static boolean rank(RankOp op, ConversionRewriter rewriter) {
    return rewriter.replace(
        op,
        op.memref().type() instanceof MemRefType type
            ? LlvmBuilder.of(rewriter).index(type.rank())
            : UnrankedDescriptor.of(rewriter, op.memref()).rank());
  }

  static boolean all(ExtractStridedMetadataOp op, ConversionRewriter rewriter) {
    RankedDescriptor memref = RankedDescriptor.of(rewriter, op.source());
    List<Value> results =
        new ArrayList<>(
            List.of(
                RankedDescriptor.ofStatic(
                        memref.code(),
                        MemRef.typeOf(op.baseBuffer()),
                        memref.allocated(),
                        memref.aligned())
                    .value(),
                memref.offset()));
    for (int i = 0; i < memref.type().rank(); i++) {
      results.add(memref.size(i));
    }
    for (int i = 0; i < memref.type().rank(); i++) {
      results.add(memref.stride(i));
    }
    return rewriter.replace(op, results);
  }

  static boolean address(ExtractAlignedPointerAsIndexOp op, ConversionRewriter rewriter) {
    Value aligned = aligned(rewriter, op.source());
    return rewriter.replace(
        op, Llvm.ptrtoint(rewriter, LlvmBuilder.of(rewriter).types().index(), aligned));
  }
}
