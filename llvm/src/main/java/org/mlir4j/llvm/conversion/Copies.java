package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import org.mlir4j.dialects.memref.CopyOp;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/**
 * Lowers {@code memref.copy}: to a memcpy if neither side has gaps, and else to the runtime's
 * memrefCopy.
 */
final class Copies {
  private Copies() {}

  static boolean lower(CopyOp op, ConversionRewriter rewriter, RuntimeSymbols runtime) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type element = code.types().require(((ShapedType) op.source().type()).elementType());
    if (isContiguous(op.source().type()) && isContiguous(op.target().type())) {
      RankedDescriptor source = RankedDescriptor.of(rewriter, op.source());
      Value count = code.index(1);
      for (int i = 0; i < source.type().rank(); i++) {
        count = Llvm.mul(rewriter, count, source.size(i));
      }
      Value bytes = Llvm.mul(rewriter, count, code.sizeOf(element));
      Value from = first(source);
      Llvm.intrMemcpy(
          rewriter, first(RankedDescriptor.of(rewriter, op.target())), false, from, bytes);
    } else {
      Value stack = Llvm.intrStacksave(rewriter, code.pointer());
      Value source = unranked(rewriter, op.source());
      Value target = unranked(rewriter, op.target());
      Value from = code.spill(source);
      Value to = code.spill(target);
      runtime.call(rewriter, "memrefCopy", code.sizeOf(element), from, to);
      Llvm.intrStackrestore(rewriter, stack);
    }
    return rewriter.erase(op);
  }

  private static Value first(RankedDescriptor memref) {
    return memref.code().advance(memref.aligned(), memref.elementType(), memref.offset());
  }

  private static Value unranked(ConversionRewriter rewriter, Value memref) {
    if (!(memref.type() instanceof MemRefType type)) {
      return rewriter.converted(memref);
    }
    RankedDescriptor ranked = RankedDescriptor.of(rewriter, memref);
    return UnrankedDescriptor.around(
            ranked, ranked.code().splat(ranked.code().types().index(), type.rank()))
        .value();
  }

  /** The strides of leading dimensions of size one do not matter. */
  private static boolean isContiguous(Type memref) {
    if (!(memref instanceof MemRefType type)) {
      return false;
    }
    if (type.hasIdentityLayout()) {
      return true;
    }
    if (!type.hasStaticShape() || type.elementCount() == 0) {
      return false;
    }
    StridedLayoutAttr layout = requireNonNull(type.strided());
    int i = type.rank() - 1;
    for (long expected = 1; i >= 0 && layout.stride(i) == expected; i--) {
      expected *= type.size(i);
    }
    while (i >= 0 && type.size(i) == 1) {
      i--;
    }
    return i < 0;
  }
}
