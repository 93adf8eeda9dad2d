package org.mlir4j.dialects.memref.transform;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.PatternPass;
import org.mlir4j.dialects.Reassociation;
import org.mlir4j.dialects.Slice;
import org.mlir4j.dialects.memref.CollapseShapeOp;
import org.mlir4j.dialects.memref.ExpandShapeOp;
import org.mlir4j.dialects.memref.LoadOp;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.dialects.memref.RowAccess;
import org.mlir4j.dialects.memref.StoreOp;
import org.mlir4j.dialects.memref.SubViewOp;
import org.mlir4j.dialects.vector.MaskedAccessOp;
import org.mlir4j.dialects.vector.MaskedLoadOp;
import org.mlir4j.dialects.vector.MaskedStoreOp;
import org.mlir4j.dialects.vector.TransferOp;
import org.mlir4j.dialects.vector.TransferReadOp;
import org.mlir4j.dialects.vector.TransferWriteOp;
import org.mlir4j.dialects.vector.Vector;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineExpr;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.rewrite.Pattern;
import org.mlir4j.rewrite.PatternSet;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.PassDef;

/** Makes loads, stores and subviews of a view use the memref behind it. */
@PassDef("fold-memref-alias-ops")
public record FoldMemRefAliasOps() implements PatternPass {

  @Override
  public PatternSet buildPatterns() {
    return patterns();
  }

  /** The patterns of the pass. */
  public static PatternSet patterns() {
    return new PatternSet()
        .add(LoadOp.class, (op, rewriter) -> skipView(op, op.indices(), 0, rewriter))
        .add(StoreOp.class, (op, rewriter) -> skipView(op, op.indices(), 0, rewriter))
        .add(
            "vectorLoad",
            org.mlir4j.dialects.vector.LoadOp.class,
            (op, rewriter) ->
                skipView(op, op.indices(), Vector.rankOf(op.result().type()), rewriter))
        .add(
            "vectorStore",
            org.mlir4j.dialects.vector.StoreOp.class,
            (op, rewriter) ->
                skipView(op, op.indices(), Vector.rankOf(op.valueToStore().type()), rewriter))
        .add(MaskedLoadOp.class, (op, rewriter) -> skipViewMasked(op, op.indices(), rewriter))
        .add(MaskedStoreOp.class, (op, rewriter) -> skipViewMasked(op, op.indices(), rewriter))
        .add(TransferReadOp.class, FoldMemRefAliasOps::skipViewOfTransfer)
        .add(TransferWriteOp.class, FoldMemRefAliasOps::skipViewOfTransfer)
        .addIf(
            definition -> definition.has(RowAccess.class),
            Pattern.of(
                "rowAccess",
                Operation.class,
                (op, rewriter) -> skipView(op, op.as(RowAccess.class).indices(), 1, rewriter)))
        .add(SubViewOp.class, FoldMemRefAliasOps::mergeSubviews);
  }

  private static boolean skipViewMasked(
      MaskedAccessOp access, OperandRange indices, Rewriter rewriter) {
    return skipView(
        access, indices, Math.min(Vector.rankOf(access.mask().type()), indices.size()), rewriter);
  }

  /** transfer(view(m)[i]) → transfer(m[the place of i in m]), if it stays inside the view */
  private static boolean skipViewOfTransfer(TransferOp transfer, Rewriter rewriter) {
    Operation view = transfer.base().definingOp();
    if (transfer.mayBeOutOfBounds()) {
      return false;
    }
    int[] inSource = dimensionsInSource(view, transfer);
    if (view == null || inSource == null) {
      return false;
    }
    List<AffineExpr> results = new ArrayList<>();
    for (int i = 0; i < transfer.transferRank(); i++) {
      int along = transfer.baseDimension(i);
      if (along >= 0 && inSource[along] < 0) {
        return false;
      }
      results.add(along < 0 ? AffineExpr.constant(0) : AffineExpr.dim(inSource[along]));
    }
    rewriter.insertBefore(transfer.maskRoot()).locateAt(transfer);
    List<Value> subscripts =
        view instanceof SubViewOp subview
            ? MixedValues.values(rewriter, SourceIndices.of(subview, transfer.indices(), rewriter))
            : SourceIndices.of((ExpandShapeOp) view, transfer.indices(), false, rewriter);
    rewriter.setOperand(transfer.baseUse(), view.operandAt(0));
    return rewriter.modify(
        transfer,
        () -> {
          transfer.indices().assign(subscripts);
          transfer.setPermutationMap(AffineMap.of(subscripts.size(), 0, results));
        });
  }

  /**
   * For each dimension of a view, the one of its source along which it takes neighbours, or -1.
   * Null if the transfer cannot skip the view.
   */
  private static int @Nullable [] dimensionsInSource(
      @Nullable Operation view, TransferOp transfer) {
    if (view instanceof SubViewOp subview && subview.hasUnitStrides()) {
      BitSet dropped = subview.droppedDimensions();
      return IntStream.range(0, subview.sourceType().rank()).filter(i -> !dropped.get(i)).toArray();
    }
    if (!(view instanceof ExpandShapeOp expand
        && transfer instanceof TransferReadOp
        && mayHoldElements(expand.type()))) {
      return null;
    }
    // Only along the last dimension of a group are elements neighbours in the source.
    int[] inSource = new int[expand.type().rank()];
    Arrays.fill(inSource, -1);
    Reassociation groups = expand.reassociation();
    for (int i = 0; i < groups.size(); i++) {
      inSource[groups.group(i).getLast()] = i;
    }
    return inSource;
  }

  /**
   * view(m)[i] → m[the place of i in m]
   *
   * @param indices the subscripts of an access, whose memref is the operand before them
   * @param spanned along how many of the last dimensions the access takes neighbouring elements
   */
  public static boolean skipView(
      Operation access, OperandRange indices, int spanned, Rewriter rewriter) {
    int position = indices.start() - 1;
    Operation view = access.operandAt(position).definingOp();
    List<? extends FoldResult> resolved;
    rewriter.insertBefore(access).locateAt(access);
    if (view instanceof SubViewOp subview && keepsNeighbours(subview, spanned)) {
      resolved = SourceIndices.of(subview, indices, rewriter);
    } else if (view instanceof ExpandShapeOp expand
        && spanned <= Math.min(1, expand.sourceType().rank())
        && (spanned == 0 || MemRef.hasUnitStride(expand.sourceType()))
        && mayHoldElements(expand.type())) {
      resolved = SourceIndices.of(expand, indices, /* disjoint= */ spanned == 0, rewriter);
    } else if (view instanceof CollapseShapeOp collapse
        && keepsLastDimensions(collapse, spanned)
        && mayHoldElements(collapse.sourceType())) {
      resolved = SourceIndices.of(collapse, indices, rewriter);
    } else {
      return false;
    }
    List<Value> subscripts = MixedValues.values(rewriter, resolved);
    rewriter.setOperand(access, position, view.operandAt(0));
    return rewriter.modify(access, () -> indices.assign(subscripts));
  }

  /** A size of 0 cannot be part of a basis. */
  private static boolean mayHoldElements(MemRefType type) {
    return Arrays.stream(type.shape()).noneMatch(size -> size == 0);
  }

  private static boolean keepsNeighbours(SubViewOp view, int spanned) {
    int rank = view.sourceType().rank();
    return spanned == 0
        || (spanned <= rank
            && view.droppedDimensions().length() <= rank - spanned
            && (view.hasUnitStrides()
                || view.slice().strides().subList(rank - spanned, rank).stream()
                    .allMatch(FoldResult::isOne)));
  }

  /** A vector that runs along a merged dimension could pass the end of a row of the source. */
  private static boolean keepsLastDimensions(CollapseShapeOp view, int spanned) {
    List<List<Integer>> groups = view.reassociation().groups();
    return spanned <= groups.size()
        && groups.subList(groups.size() - spanned, groups.size()).stream()
            .allMatch(group -> group.size() == 1);
  }

  /** subview(subview(m)[a])[b] → subview(m)[a + b], for unit strides */
  private static boolean mergeSubviews(SubViewOp outer, Rewriter rewriter) {
    if (!(outer.source().definingOp() instanceof SubViewOp inner)
        || !outer.hasUnitStrides()
        || !inner.hasUnitStrides()) {
      return false;
    }
    Slice part = outer.slice();
    BitSet dropped = inner.droppedDimensions();
    List<FoldResult> sizes = new ArrayList<>(inner.slice().sizes());
    for (int i = 0, next = 0; i < sizes.size(); i++) {
      if (!dropped.get(i)) {
        sizes.set(i, part.sizes().get(next++));
      }
    }
    Slice merged =
        new Slice(
            SourceIndices.of(inner, part.offsets(), rewriter), sizes, inner.slice().strides());
    BitSet allDropped = (BitSet) dropped.clone();
    BitSet droppedLater = outer.droppedDimensions();
    for (int i = 0, next = 0; i < sizes.size(); i++) {
      if (!dropped.get(i) && droppedLater.get(next++)) {
        allDropped.set(i);
      }
    }
    MemRefType type = SubViewOp.typeFor(inner.sourceType(), merged, allDropped);
    return rewriter.replace(
        outer,
        MemRef.castTo(
            rewriter, outer.type(), MemRef.subview(rewriter, type, inner.source(), merged)));
  }
}
