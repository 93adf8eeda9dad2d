package org.mlir4j.dialects.memref.transform;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Set;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.memref.AllocLikeOp;
import org.mlir4j.dialects.memref.AssumeAlignmentOp;
import org.mlir4j.dialects.memref.CastOp;
import org.mlir4j.dialects.memref.ExtractAlignedPointerAsIndexOp;
import org.mlir4j.dialects.memref.ExtractStridedMetadataOp;
import org.mlir4j.dialects.memref.GetGlobalOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.MemorySpaceCastOp;
import org.mlir4j.dialects.memref.ReassociatingOp;
import org.mlir4j.dialects.memref.ReinterpretCastOp;
import org.mlir4j.dialects.memref.SlicingOp;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.rewrite.pass.Lowering;
import org.mlir4j.schema.PassDef;

/**
 * Spells out the offsets, sizes and strides of views as affine expressions, leaving only
 * memref.reinterpret_cast.
 */
@PassDef("expand-strided-metadata")
public record ExpandStridedMetadata() implements Lowering, PatternPass {
  @Override
  public boolean removes(Operation op) {
    return op instanceof SubViewOp || op instanceof ReassociatingOp;
  }

  @Override
  public Set<String> produces() {
    return Set.of("memref", "affine", "arith");
  }

  @Override
  public PatternSet buildPatterns() {
    return patterns();
  }

  /** The patterns of the pass. */
  public static PatternSet patterns() {
    return new PatternSet()
        .add(
            SubViewOp.class,
            (view, rewriter) -> spellOut(view, Descriptor.of(view, rewriter), rewriter))
        .add(
            ReassociatingOp.class,
            (view, rewriter) -> spellOut(view, Descriptor.of(view, rewriter), rewriter))
        .add("useType", ExtractStridedMetadataOp.class, ExtractStridedMetadataOp::useType)
        .add(ExtractStridedMetadataOp.class, ExpandStridedMetadata::resolve)
        .add(ExtractAlignedPointerAsIndexOp.class, ExpandStridedMetadata::skipView);
  }

  /** view(x) → reinterpret_cast(the buffer of x, the view's layout) */
  private static boolean spellOut(Operation view, Descriptor parts, Rewriter rewriter) {
    return rewriter.replace(
        view,
        MemRef.reinterpretCast(
            rewriter, MemRef.typeOf(view.resultAt(0)), parts.buffer(), parts.layout()));
  }

  /** metadata(x) → what the op that made x says */
  private static boolean resolve(ExtractStridedMetadataOp op, Rewriter rewriter) {
    MemRefType buffer = MemRef.typeOf(op.baseBuffer());
    Operation maker = op.source().definingOp();
    if (maker instanceof AssumeAlignmentOp promise) {
      return rewriter.setOperand(op, 0, promise.memref());
    }
    Descriptor parts =
        switch (maker) {
          case SubViewOp view -> Descriptor.of(view, rewriter);
          case ReassociatingOp view -> Descriptor.of(view, rewriter);
          case AllocLikeOp alloc when alloc.type().hasIdentityLayout() ->
              Descriptor.ofRowMajor(op.source(), buffer, alloc.sizes(), rewriter);
          case GetGlobalOp _ when MemRef.typeOf(op.source()).hasIdentityLayout() ->
              Descriptor.ofRowMajor(
                  op.source(), buffer, MemRef.sizes(rewriter, op.source()), rewriter);
          case ReinterpretCastOp cast
              when cast.source().type() instanceof MemRefType type && type.strided() != null ->
              new Descriptor(
                  MemRef.extractStridedMetadata(rewriter, cast.source()).baseBuffer(),
                  cast.slice());
          case MemorySpaceCastOp cast -> {
            ExtractStridedMetadataOp inner = MemRef.extractStridedMetadata(rewriter, cast.source());
            yield new Descriptor(
                MemRef.memorySpaceCast(rewriter, buffer, inner.baseBuffer()), inner.layout());
          }
          case ExtractStridedMetadataOp inner when inner != op ->
              Descriptor.ofRowMajor(op.source(), buffer, List.of(), rewriter);
          case null, default -> null;
        };
    return parts != null && rewriter.replace(op, parts.values(rewriter));
  }

  /** pointer(view(x)) → pointer(x), for the views that keep the address */
  private static boolean skipView(ExtractAlignedPointerAsIndexOp op, Rewriter rewriter) {
    Operation view = op.source().definingOp();
    boolean keepsAddress =
        view instanceof SlicingOp
            || view instanceof ReassociatingOp
            || view instanceof CastOp
            || view instanceof AssumeAlignmentOp
            || view instanceof ExtractStridedMetadataOp;
    return keepsAddress && rewriter.setOperand(op, 0, requireNonNull(view).operandAt(0));
  }
}
