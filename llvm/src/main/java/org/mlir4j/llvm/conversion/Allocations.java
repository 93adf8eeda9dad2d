package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Objects;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.AllocOp;
import org.mlir4j.dialects.memref.AllocaOp;
import org.mlir4j.dialects.memref.AllocaScopeOp;
import org.mlir4j.dialects.memref.DeallocOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the ops that get and release memory on the heap and the stack. */
record Allocations(RuntimeSymbols runtime, boolean generic) {
  private static final long LEAST_ALIGNMENT = 16;

  /** Asks for as many bytes more as the alignment, and rounds the address up. */
  boolean malloc(AllocOp op, ConversionRewriter rewriter) {
    if (!isPlain(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type element = code.types().require(op.type().elementType());
    Type pointer = requireNonNull(code.types().pointerInto(op.type()));
    RowMajor shape = RowMajor.of(code, op.type(), rewriter.converted(op.dynamicSizes()));
    Value bytes = code.sizeOf(element, shape.count());
    Long asked = op.alignment();
    Value alignment =
        asked != null
            ? code.index(asked)
            : op.type().elementType().isNumber() ? null : code.sizeOf(element);
    Value allocated =
        code.inSpace(
            runtime.allocate(
                rewriter,
                generic ? "_mlir_memref_to_llvm_alloc" : "malloc",
                alignment == null ? bytes : Llvm.add(rewriter, bytes, alignment)),
            pointer);
    Value aligned =
        alignment == null
            ? allocated
            : Llvm.inttoptr(
                rewriter,
                pointer,
                roundUp(code, Llvm.ptrtoint(rewriter, code.types().index(), allocated), alignment));
    return rewriter.replace(op, shape.at(code, op.type(), allocated, aligned));
  }

  /** C wants the size to be a multiple of the alignment. */
  boolean alignedAlloc(AllocOp op, ConversionRewriter rewriter) {
    if (!isPlain(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    MemRefType type = op.type();
    Type element = code.types().require(type.elementType());
    RowMajor shape = RowMajor.of(code, type, rewriter.converted(op.dynamicSizes()));
    Value bytes = code.sizeOf(element, shape.count());
    long knownBytes = code.types().layout().stride(element);
    long alignment =
        Objects.requireNonNullElse(
            op.alignment(),
            Math.max(LEAST_ALIGNMENT, Long.highestOneBit(Math.max(1, 2 * knownBytes - 1))));
    for (int i = 0; i < type.rank(); i++) {
      knownBytes *= type.isDynamic(i) ? 1 : type.size(i);
    }
    Value step = code.index(alignment);
    Value allocated =
        code.inSpace(
            runtime.allocate(
                rewriter,
                generic ? "_mlir_memref_to_llvm_aligned_alloc" : "aligned_alloc",
                step,
                alignment != 0 && knownBytes % alignment == 0 ? bytes : roundUp(code, bytes, step)),
            requireNonNull(code.types().pointerInto(type)));
    return rewriter.replace(op, shape.at(code, type, allocated, allocated));
  }

  private static Value roundUp(LlvmBuilder code, Value number, Value step) {
    Builder b = code.builder();
    Value past = Llvm.add(b, number, Llvm.sub(b, step, code.index(1)));
    return Llvm.sub(b, past, Llvm.urem(b, past, step));
  }

  private static boolean isPlain(AllocLikeOp op, Rewriter rewriter) {
    return op.type().hasIdentityLayout()
        || rewriter.decline("its type has a layout; normalize-memrefs removes that");
  }

  boolean free(DeallocOp op, ConversionRewriter rewriter) {
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    runtime.call(
        rewriter,
        generic ? "_mlir_memref_to_llvm_free" : "free",
        code.inSpace(Metadata.allocated(rewriter, op.memref()), code.pointer()));
    return rewriter.erase(op);
  }

  static boolean alloca(AllocaOp op, ConversionRewriter rewriter) {
    if (!isPlain(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    RowMajor shape = RowMajor.of(code, op.type(), rewriter.converted(op.dynamicSizes()));
    Value room =
        Llvm.alloca(
            rewriter,
            requireNonNull(code.types().pointerInto(op.type())),
            shape.count(),
            code.types().require(op.type().elementType()),
            op.alignment(),
            false);
    return rewriter.replace(op, shape.at(code, op.type(), room, room));
  }

  /** alloca_scope { body } → stacksave, body, stackrestore */
  static boolean scope(AllocaScopeOp op, ConversionRewriter rewriter) {
    if (!Split.isPossible(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Split split = Split.before(op, rewriter);
    Block after = split.tail();
    if (op.resultCount() > 0) {
      after =
          rewriter.createBlock(
              op.parentRegion(),
              split.tail(),
              requireNonNull(code.types().convertAll(op.resultTypes())));
      Llvm.br(rewriter, split.tail());
    }
    Block entry = op.bodyRegion().entry();
    Operation end = requireNonNull(op.bodyRegion().lastBlock()).terminator();
    rewriter.moveRegion(op.bodyRegion(), op.parentRegion(), after);
    Value stack = Llvm.intrStacksave(rewriter.insertAtEnd(split.head()), code.pointer());
    Llvm.br(rewriter, entry);
    Llvm.intrStackrestore(rewriter.insertBefore(end), stack);
    Llvm.br(rewriter, after, rewriter.converted(end.allOperands()));
    rewriter.erase(end);
    return rewriter.replace(op, op.resultCount() == 0 ? List.of() : after.arguments());
  }
}
