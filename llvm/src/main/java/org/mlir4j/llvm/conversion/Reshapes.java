package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.mlir4j.dialects.memref.ReshapeOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.ir.type.UnrankedMemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.attribute.ICmpPredicate;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers {@code memref.reshape}, which reads the new sizes from memory. */
final class Reshapes {
  private Reshapes() {}

  static boolean lower(ReshapeOp op, ConversionRewriter rewriter) {
    if (op.result().type() instanceof MemRefType type) {
      return rewriter.replace(op, ranked(op, type, rewriter));
    }
    return Split.isPossible(op, rewriter) && rewriter.replace(op, unranked(op, rewriter));
  }

  private static Value size(RankedDescriptor shape, Value address) {
    LlvmBuilder code = shape.code();
    return code.resize(
        Llvm.load(code.builder(), shape.elementType(), address), code.types().index(), true);
  }

  private static Value ranked(ReshapeOp op, MemRefType type, ConversionRewriter rewriter) {
    RankedDescriptor shape = RankedDescriptor.of(rewriter, op.shape());
    LlvmBuilder code = shape.code();
    StridedLayoutAttr layout = requireNonNull(type.strided());
    RankedDescriptor result =
        Metadata.sameMemory(rewriter, op.source(), type).withOffset(code.index(0));
    Value stride = code.index(1);
    for (int i = type.rank() - 1; i >= 0; i--) {
      stride = layout.stride(i) == ShapedType.DYNAMIC ? stride : code.index(layout.stride(i));
      Value size =
          type.isDynamic(i)
              ? size(shape, shape.addressOf(List.of(code.index(i)), true))
              : code.index(type.size(i));
      result = result.withSize(i, size).withStride(i, stride);
      stride = Llvm.mul(rewriter, stride, size);
    }
    return result.value();
  }

  /** The ranked descriptor is made on the stack, and a loop fills it from the last dimension on. */
  private static Value unranked(ReshapeOp op, ConversionRewriter rewriter) {
    RankedDescriptor shape = RankedDescriptor.of(rewriter, op.shape());
    LlvmBuilder code = shape.code();
    Type index = code.types().index();
    Value rank = shape.size(0);
    UnrankedDescriptor result =
        UnrankedDescriptor.blank(code, (UnrankedMemRefType) op.result().type()).withRank(rank);
    Value inner = code.alloca(op.context().integer(8), result.byteCount());
    result = result.withRanked(inner);
    copyHeader(op.source(), result, inner, rewriter);
    Value sizes = result.sizesAddress(inner);
    Value strides = code.advance(sizes, index, rank);
    Value given = shape.start();
    Value one = code.index(1);
    Value last = Llvm.sub(rewriter, rank, one);
    Split split = Split.before(op, rewriter);
    Block test = rewriter.createBlock(op.parentRegion(), split.tail(), List.of(index, index));
    Value dimension = test.argument(0);
    Value stride = test.argument(1);
    Block body = rewriter.createBlock(op.parentRegion(), split.tail(), List.of());
    Value size = size(shape, code.advance(given, shape.elementType(), dimension));
    Llvm.store(rewriter, size, code.advance(sizes, index, dimension));
    Llvm.store(rewriter, stride, code.advance(strides, index, dimension));
    Value next = Llvm.mul(rewriter, stride, size);
    Llvm.br(rewriter, test, Llvm.sub(rewriter, dimension, one), next);
    rewriter.insertAtEnd(test);
    Llvm.condBr(
        rewriter,
        Llvm.icmp(rewriter, ICmpPredicate.SGE, dimension, code.index(0)),
        body,
        List.of(),
        split.tail(),
        List.of());
    Llvm.br(rewriter.insertAtEnd(split.head()), test, last, one);
    return result.value();
  }

  /** Stores the pointers and the offset of the source. */
  private static void copyHeader(
      Value source, UnrankedDescriptor result, Value to, ConversionRewriter rewriter) {
    List<Value> fields;
    if (source.type() instanceof MemRefType) {
      RankedDescriptor from = RankedDescriptor.of(rewriter, source);
      fields = List.of(from.allocated(), from.aligned(), from.offset());
    } else {
      UnrankedDescriptor from = UnrankedDescriptor.of(rewriter, source);
      Value inner = from.ranked();
      fields =
          List.of(
              from.allocated(inner),
              from.aligned(inner),
              Llvm.load(rewriter, from.code().types().index(), from.offsetAddress(inner)));
    }
    Llvm.store(rewriter, fields.get(0), to);
    Llvm.store(rewriter, fields.get(1), result.alignedAddress(to));
    Llvm.store(rewriter, fields.get(2), result.offsetAddress(to));
  }
}
