package org.mlir4j.linalg;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.tensor.ExtractSliceOp;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Undoes a {@link PackOp}, and drops the padding. */
@Op("linalg.unpack")
@Format(
    value =
        "$source (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->` type($dest)",
    custom = DynamicIndexList.class)
public abstract class UnPackOp extends RelayoutOp {
  @Override
  @Operand(value = Is.Index.class, name = "inner_tiles")
  public abstract OperandRange innerTiles();

  @Override
  public final RankedTensorType packedType() {
    return Tensor.typeOf(source());
  }

  @Override
  public final RankedTensorType unpackedType() {
    return Tensor.typeOf(dest());
  }

  @Override
  public String resultLabel(int index) {
    return "unpack";
  }

  @Override
  public final boolean isSpeculatable() {
    return hasStaticTiling();
  }

  /** unpack(splat c) → splat c */
  @Fold
  final @Nullable Attribute foldSplat() {
    return resizedSplat();
  }

  /** unpack(cast(x)) → cast(unpack(x)) */
  @Canonicalize
  final boolean skipTensorCasts(Rewriter rewriter) {
    return skipCasts(rewriter);
  }

  /** unpack(pack(x)) → x */
  @Canonicalize
  final @Nullable Value cancel(Rewriter rewriter) {
    return source().definingOp() instanceof PackOp inner
            && inner.unpackedType() == unpackedType()
            && inner.paddingValue() == null
            && hasSameLayout(inner)
        ? inner.source()
        : null;
  }

  /** unpack(x, an updated copy of y) → unpack(x, y) */
  @Canonicalize
  final boolean skipUpdate(Rewriter rewriter) {
    return dest() instanceof OpResult copy
        && copy.owner() != this
        && copy.owner().has(DestinationStyle.class)
        && rewriter.setOperand(
            this, 1, copy.owner().as(DestinationStyle.class).initOf(copy.index()));
  }

  /**
   * extract_slice(unpack(x, y)) → unpack(x, extract_slice(y)), if it cuts only into the last tiles
   */
  @Canonicalize
  final boolean absorbSlice(Rewriter rewriter) {
    if (!result().hasOneUse() || !(result().users().getFirst() instanceof ExtractSliceOp slice)) {
      return false;
    }
    RankedTensorType cut = Tensor.typeOf(slice.result());
    if (cut.rank() != unpackedType().rank()
        || !cut.hasStaticShape()
        || slice.operandCount() > 1
        || !slice.slice().isPrefix()
        || !packedType().hasStaticShape()
        || !Arrays.equals(packedShape(cut.shape()), packedType().shape())) {
      return false;
    }
    rewriter.setOperand(this, 1, Tensor.extractSlice(rewriter, cut, dest(), slice.slice()));
    rewriter.modify(this, () -> result().setType(cut));
    return rewriter.replace(slice, result());
  }

  /** unpack(x : ?, dest : n) → unpack(cast(x) : n, dest) */
  @Canonicalize
  final boolean shareSizes(Rewriter rewriter) {
    return StaticShapes.shareSizes(this, rewriter);
  }
}
