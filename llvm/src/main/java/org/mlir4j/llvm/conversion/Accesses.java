package org.mlir4j.llvm.conversion;

import static java.util.Objects.requireNonNull;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.memref.AssumeAlignmentOp;
import org.mlir4j.dialects.memref.AtomicRMWOp;
import org.mlir4j.dialects.memref.DistinctObjectsOp;
import org.mlir4j.dialects.memref.GenericAtomicRMWOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.PrefetchOp;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.llvm.Llvm;
import org.mlir4j.llvm.OrderedAccessOp;
import org.mlir4j.llvm.attribute.AtomicBinOp;
import org.mlir4j.llvm.attribute.AtomicOrdering;
import org.mlir4j.llvm.type.PointerType;
import org.mlir4j.rewrite.conversion.ConversionRewriter;

/** Lowers the ops that read, write or make promises about the elements of a memref. */
final class Accesses {
  private Accesses() {}

  static Value address(
      ConversionRewriter rewriter, Value memref, List<Value> indices, boolean inBounds) {
    return RankedDescriptor.of(rewriter, memref).addressOf(rewriter.converted(indices), inBounds);
  }

  static Value load(
      Builder builder, Type type, Value address, @Nullable Long alignment, boolean nontemporal) {
    return alignment == null && !nontemporal
        ? Llvm.load(builder, type, address)
        : Llvm.load(
            builder,
            type,
            null,
            null,
            null,
            null,
            alignment,
            false,
            null,
            address,
            nontemporal,
            false,
            AtomicOrdering.NOT_ATOMIC,
            false,
            null);
  }

  static void store(
      Builder builder, Value value, Value address, @Nullable Long alignment, boolean nontemporal) {
    Llvm.store(
        builder,
        null,
        null,
        null,
        null,
        alignment,
        false,
        null,
        value,
        address,
        nontemporal,
        false,
        AtomicOrdering.NOT_ATOMIC);
  }

  static boolean load(LoadOp op, ConversionRewriter rewriter) {
    return rewriter.replace(
        op,
        load(
            rewriter,
            requireNonNull(rewriter.types().convert(op.result().type())),
            address(rewriter, op.memref(), op.indices(), true),
            op.alignment(),
            Boolean.TRUE.equals(op.nontemporal())));
  }

  static boolean store(StoreOp op, ConversionRewriter rewriter) {
    store(
        rewriter,
        rewriter.converted(op.value()),
        address(rewriter, op.memref(), op.indices(), true),
        op.alignment(),
        Boolean.TRUE.equals(op.nontemporal()));
    return rewriter.erase(op);
  }

  static boolean prefetch(PrefetchOp op, ConversionRewriter rewriter) {
    return rewriter.replace(
        op,
        Llvm.intrPrefetch(
            rewriter,
            address(rewriter, op.memref(), op.indices(), false),
            op.isWrite() ? 1 : 0,
            op.localityHint(),
            op.isDataCache() ? 1 : 0));
  }

  static @Nullable AtomicBinOp kindOf(AtomicRMWOp op) {
    return switch (op.kind()) {
      case ADDF -> AtomicBinOp.FADD;
      case ADDI -> AtomicBinOp.ADD;
      case ANDI -> AtomicBinOp.AND;
      case ASSIGN -> AtomicBinOp.XCHG;
      case MAXIMUMF -> AtomicBinOp.FMAXIMUM;
      case MAXNUMF -> AtomicBinOp.FMAX;
      case MAXS -> AtomicBinOp.MAX;
      case MAXU -> AtomicBinOp.UMAX;
      case MINIMUMF -> AtomicBinOp.FMINIMUM;
      case MINNUMF -> AtomicBinOp.FMIN;
      case MINS -> AtomicBinOp.MIN;
      case MINU -> AtomicBinOp.UMIN;
      case ORI -> AtomicBinOp.OR;
      case XORI -> AtomicBinOp.XOR;
      case MULF, MULI -> null;
    };
  }

  static boolean update(AtomicRMWOp op, ConversionRewriter rewriter) {
    AtomicBinOp kind = kindOf(op);
    if (kind == null) {
      return rewriter.decline("LLVM has no atomic product; memref-expand makes it a loop");
    }
    Type type = rewriter.converted(op.value()).type();
    if (!(kind == AtomicBinOp.XCHG
        ? isExchangeable(type)
        : org.mlir4j.llvm.AtomicRMWOp.computes(kind, type))) {
      return declineAtomic(op, rewriter);
    }
    return rewriter.replace(
        op,
        Llvm.atomicrmw(
            rewriter,
            kind,
            address(rewriter, op.memref(), op.indices(), false),
            rewriter.converted(op.value()),
            AtomicOrdering.ACQ_REL));
  }

  private static boolean isExchangeable(Type type) {
    return type instanceof PointerType
        || ((type instanceof IntegerType || type instanceof FloatType)
            && OrderedAccessOp.isAtomicWidth(type.bitWidth()));
  }

  private static boolean declineAtomic(Operation op, ConversionRewriter rewriter) {
    return rewriter.decline("LLVM has no such atomic update of " + op.resultAt(0).type());
  }

  /**
   * generic_atomic_rmw → a loop that computes from the value last seen, until the exchange finds
   * that value still there. Floats are exchanged as their bits.
   */
  static boolean updateInLoop(GenericAtomicRMWOp op, ConversionRewriter rewriter) {
    if (!Split.isPossible(op, rewriter)) {
      return false;
    }
    LlvmBuilder code = LlvmBuilder.of(rewriter);
    Type type = code.types().require(op.result().type());
    if (!isExchangeable(type)) {
      return declineAtomic(op, rewriter);
    }
    Type bits = type instanceof FloatType ? op.context().integer(type.bitWidth()) : type;
    Value address = address(rewriter, op.memref(), op.indices(), false);
    Value first = Llvm.load(rewriter, bits, address);
    Split split = Split.before(op, rewriter);
    Block loop = rewriter.createBlock(op.parentRegion(), split.tail(), List.of(bits));
    Value seen = as(rewriter, type, loop.argument(0));
    Operation back = Llvm.br(rewriter, loop);
    Block body = op.atomicBody().entry();
    Operation yield = body.terminator();
    rewriter.inlineBlockBefore(body, back, List.of(seen));
    rewriter.insertBefore(back);
    Value pair =
        Llvm.cmpxchg(
            rewriter,
            address,
            loop.argument(0),
            as(rewriter, bits, rewriter.converted(yield.operandAt(0))),
            AtomicOrdering.ACQ_REL,
            AtomicOrdering.MONOTONIC);
    Value found = code.extract(pair, 0);
    Value result = as(rewriter, type, found);
    Llvm.condBr(rewriter, code.extract(pair, 1), split.tail(), List.of(), loop, List.of(found));
    rewriter.erase(back);
    rewriter.erase(yield);
    Llvm.br(rewriter.insertAtEnd(split.head()), loop, first);
    return rewriter.replace(op, result);
  }

  private static Value as(Builder builder, Type type, Value value) {
    return value.type() == type ? value : Llvm.bitcast(builder, type, value);
  }

  static boolean assumeAligned(AssumeAlignmentOp op, ConversionRewriter rewriter) {
    RankedDescriptor memref = RankedDescriptor.of(rewriter, op.memref());
    assume(rewriter, "align", memref.start(), memref.code().index(op.alignment()));
    return rewriter.replace(op, memref.value());
  }

  static boolean assumeDistinct(DistinctObjectsOp op, ConversionRewriter rewriter) {
    List<Value> starts =
        op.operandCount() < 2
            ? List.of()
            : op.operands().stream()
                .map(memref -> RankedDescriptor.of(rewriter, memref).start())
                .toList();
    for (int i = 0; i < starts.size(); i++) {
      for (int j = i + 1; j < starts.size(); j++) {
        assume(rewriter, "separate_storage", starts.get(i), starts.get(j));
      }
    }
    return rewriter.replace(op, rewriter.converted(op.operands()));
  }

  private static void assume(Builder builder, String tag, Value... operands) {
    Context context = builder.context();
    Llvm.intrAssume(
        builder,
        Llvm.constantInt(builder, context.i1(), 1),
        List.of(List.of(operands)),
        ArrayAttr.get(context, List.of(StringAttr.get(context, tag))));
  }
}
