package org.mlir4j.linalg;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;

/** Packs a tensor into tiles. Without a padding value, each tile must be full. */
@Op("linalg.pack")
@Format(
    value =
        "$source (`padding_value` `(` $padding_value^ `:` type($padding_value) `)`)? (`outer_dims_perm` `=` $outer_dims_perm^)? `inner_dims_pos` `=` $inner_dims_pos `inner_tiles` `=` custom<DynamicIndexList>($inner_tiles, $static_inner_tiles) `into` $dest attr-dict `:` type($source) `->` type($dest)",
    custom = DynamicIndexList.class)
public abstract class PackOp extends RelayoutOp {
  @Operand(name = "padding_value")
  public abstract @Nullable Value paddingValue();

  @Override
  @Operand(value = Is.Index.class, name = "inner_tiles")
  public abstract OperandRange innerTiles();

  @Override
  public final RankedTensorType packedType() {
    return Tensor.typeOf(dest());
  }

  @Override
  public final RankedTensorType unpackedType() {
    return Tensor.typeOf(source());
  }

  @Override
  public String resultLabel(int index) {
    return "pack";
  }

  @Override
  public final boolean isSpeculatable() {
    return paddingValue() != null || hasStaticTiling();
  }

  /** Whether static sizes show that some tile is not full. */
  final boolean hasPartialTile() {
    long[] positions = innerDimsPos();
    long[] order = outerOrder();
    long[] counts = new long[order.length];
    for (int i = 0; i < order.length; i++) {
      counts[(int) order[i]] = packedType().size(i);
    }
    List<FoldResult> tiles = tiles();
    for (int i = 0; i < positions.length; i++) {
      long size = unpackedType().size((int) positions[i]);
      long divisor =
          Objects.requireNonNullElse(tiles.get(i).constantLong(), counts[(int) positions[i]]);
      if (size != ShapedType.DYNAMIC && divisor > 0 && size % divisor != 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  protected void verifySelf() {
    super.verifySelf();
    Value padding = paddingValue();
    if (padding != null && padding.type() != unpackedType().elementType()) {
      throw error("%s cannot be padded with a value of type %s", unpackedType(), padding.type());
    }
    if (padding == null && hasPartialTile()) {
      throw error("its tiles do not divide %s, so it needs a padding_value", unpackedType());
    }
  }

  /** pack(splat c, padding c) → splat c */
  @Fold
  final @Nullable Attribute foldSplat() {
    DenseElementsAttr splat = resizedSplat();
    Value padding = paddingValue();
    return splat != null
            && (padding == null
                || padding.constant()
                    == ((DenseElementsAttr) requireNonNull(source().constant())).elementAt(0))
        ? splat
        : null;
  }

  /** pack(cast(x)) → cast(pack(x)) */
  @Canonicalize
  final boolean skipTensorCasts(Rewriter rewriter) {
    return skipCasts(rewriter);
  }

  /** pack(unpack(x)) → x */
  @Canonicalize
  final @Nullable Value cancel(Rewriter rewriter) {
    return source().definingOp() instanceof UnPackOp inner
            && inner.packedType() == packedType()
            && paddingValue() == null
            && hasSameLayout(inner)
        ? inner.source()
        : null;
  }

  /** pack(x, padding) → pack(x), if all tiles are full */
  @Canonicalize
  final boolean dropPadding(Rewriter rewriter) {
    return paddingValue() != null
        && innerTiles().isEmpty()
        && Arrays.stream(innerDimsPos()).noneMatch(each -> unpackedType().isDynamic((int) each))
        && !hasPartialTile()
        && rewriter.modify(this, () -> operandListField(2).assign(List.of()));
  }

  /** pack(x : ?, dest : n) → pack(cast(x) : n, dest) */
  @Canonicalize
  final boolean shareSizes(Rewriter rewriter) {
    return StaticShapes.shareSizes(this, rewriter);
  }
}
