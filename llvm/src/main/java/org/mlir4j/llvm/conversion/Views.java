package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.Iterator;
import java.util.List;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.MemorySpaceCastOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.TransposeOp;
import org.mlir4j.dialects.memref.ViewOp;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the ops that describe the same memory in another way. */
final class Views {
  private Views() {}

  static boolean cast(CastOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type to = op.dest().type();
    if (op.source().type() instanceof MemRefType from) {
      RankedDescriptor source = RankedDescriptor.of(rewriter, op.source());
      return rewriter.replace(
          op,
          to instanceof MemRefType
              ? source.value()
              : UnrankedDescriptor.around(source, code.index(from.rank())).value());
    }
    return rewriter.replace(
        op,
        Llvm.load(
            rewriter,
            code.types().require(to),
            UnrankedDescriptor.of(rewriter, op.source()).ranked()));
  }

  static boolean changeSpace(MemorySpaceCastOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type pointer = requireNonNull(code.types().pointerInto((BaseMemRefType) op.dest().type()));
    if (op.dest().type() instanceof MemRefType type) {
      List<Value> fields = RankedDescriptor.of(rewriter, op.source()).unpack();
      fields.set(0, code.inSpace(fields.get(0), pointer));
      fields.set(1, code.inSpace(fields.get(1), pointer));
      return rewriter.replace(op, RankedDescriptor.pack(code, type, fields).value());
    }
    UnrankedDescriptor source = UnrankedDescriptor.of(rewriter, op.source());
    Value rank = source.rank();
    Value from = source.ranked();
    UnrankedDescriptor result =
        UnrankedDescriptor.blank(code, (UnrankedMemRefType) op.dest().type()).withRank(rank);
    Value bytes = result.byteCount();
    Value to = code.alloca(op.context().integer(8), bytes);
    result = result.withRanked(to);
    Value allocated = source.allocated(from);
    Value aligned = source.aligned(from);
    allocated = code.inSpace(allocated, pointer);
    aligned = code.inSpace(aligned, pointer);
    Llvm.store(rewriter, allocated, to);
    Llvm.store(rewriter, aligned, result.alignedAddress(to));
    Value indices = source.offsetAddress(from);
    Llvm.intrMemcpy(
        rewriter,
        result.offsetAddress(to),
        false,
        indices,
        Llvm.sub(rewriter, bytes, code.index(2 * code.types().layout().size(pointer))));
    return rewriter.replace(op, result.value());
  }

  static boolean reinterpret(ReinterpretCastOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Iterator<Value> sizes = rewriter.converted(op.sizes()).iterator();
    Iterator<Value> strides = rewriter.converted(op.strides()).iterator();
    RankedDescriptor result =
        Metadata.sameMemory(rewriter, op.source(), op.type())
            .withOffset(
                code.indexOr(op.staticOffsets()[0], () -> rewriter.converted(op.offsets().get(0))));
    for (int i = 0; i < op.type().rank(); i++) {
      result =
          result
              .withSize(i, code.indexOr(op.staticSizes()[i], sizes::next))
              .withStride(i, code.indexOr(op.staticStrides()[i], strides::next));
    }
    return rewriter.replace(op, result.value());
  }

  static boolean transpose(TransposeOp op, ConversionRewriter rewriter) {
    RankedDescriptor source = RankedDescriptor.of(rewriter, op.in());
    if (op.permutation().isIdentity()) {
      return rewriter.replace(op, source.value());
    }
    RankedDescriptor result =
        RankedDescriptor.blank(source.code(), MemRef.typeOf(op.result()))
            .withAllocated(source.allocated())
            .withAligned(source.aligned())
            .withOffset(source.offset());
    for (int i = 0; i < source.type().rank(); i++) {
      int from = op.permutation().dimPosition(i);
      result = result.withSize(i, source.size(from)).withStride(i, source.stride(from));
    }
    return rewriter.replace(op, result.value());
  }

  static boolean view(ViewOp op, ConversionRewriter rewriter) {
    RankedDescriptor source = RankedDescriptor.of(rewriter, op.source());
    LlvmBuilder code = source.code();
    MemRefType type = op.type();
    StridedLayoutAttr layout = requireNonNull(type.strided());
    RankedDescriptor result =
        RankedDescriptor.blank(code, type)
            .withAllocated(source.allocated())
            .withAligned(
                code.advance(
                    source.aligned(), source.elementType(), rewriter.converted(op.byteShift())))
            .withOffset(code.index(0));
    Iterator<Value> dynamic = rewriter.converted(op.sizes()).reversed().iterator();
    Value size = null;
    Value stride = null;
    for (int i = type.rank() - 1; i >= 0; i--) {
      Value inner = size;
      size = code.indexOr(type.size(i), dynamic::next);
      result = result.withSize(i, size);
      stride =
          layout.stride(i) != ShapedType.DYNAMIC
              ? code.index(layout.stride(i))
              : Llvm.mul(rewriter, requireNonNull(stride), requireNonNull(inner));
      result = result.withStride(i, stride);
    }
    return rewriter.replace(op, result.value());
  }
}
