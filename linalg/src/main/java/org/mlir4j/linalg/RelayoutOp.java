package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DestinationStyle;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.dialects.tensor.Tensor;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.trait.Speculatable;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;
import org.mlir4j.schema.TypeOf;

/**
 * Goes between a tensor and its packed form. There, some dimensions are cut into tiles, which
 * become the last dimensions, and the outer dimensions that count the tiles may be permuted.
 */
public abstract class RelayoutOp extends Operation
    implements DestinationStyle, ReifiesSizes, NoMemoryEffect, Speculatable {
  @Operand(RankedTensorType.class)
  public abstract Value source();

  @Operand(RankedTensorType.class)
  public abstract Value dest();

  @Property(name = "outer_dims_perm")
  public abstract long @Nullable [] outerDimsPerm();

  @Property(name = "inner_dims_pos")
  public abstract long[] innerDimsPos();

  @Property(name = "static_inner_tiles")
  public abstract long[] staticInnerTiles();

  @Result(RankedTensorType.class)
  @TypeOf("dest")
  public abstract Value result();

  /** The tile sizes that are not in {@link #staticInnerTiles}. */
  public abstract OperandRange innerTiles();

  /** The type of the source or the destination, whichever is packed. */
  public abstract RankedTensorType packedType();

  /** The type of the other. */
  public abstract RankedTensorType unpackedType();

  abstract void setStaticInnerTiles(long[] tiles);

  /** The size of the tile for each of {@link #innerDimsPos}. */
  public final List<FoldResult> tiles() {
    return MixedValues.of(context(), staticInnerTiles(), innerTiles());
  }

  /** For each outer dimension of the packed form, the unpacked dimension that it stands for. */
  public final long[] outerOrder() {
    long[] given = outerDimsPerm();
    return given != null && given.length > 0
        ? given
        : LongStream.range(0, unpackedType().rank()).toArray();
  }

  /** Whether another op tiles and permutes in the same way. */
  final boolean hasSameLayout(RelayoutOp other) {
    return Arrays.equals(innerDimsPos(), other.innerDimsPos())
        && Arrays.equals(outerOrder(), other.outerOrder())
        && MixedValues.same(tiles(), other.tiles());
  }

  /** The packed shape with the fewest tiles that hold a shape, as far as static sizes tell. */
  final long[] packedShape(long[] unpacked) {
    long[] counts = unpacked.clone();
    long[] positions = innerDimsPos();
    long[] tiles = staticInnerTiles();
    for (int i = 0; i < tiles.length; i++) {
      int position = (int) positions[i];
      counts[position] =
          counts[position] == ShapedType.DYNAMIC || tiles[i] == ShapedType.DYNAMIC
              ? ShapedType.DYNAMIC
              : Math.ceilDiv(counts[position], tiles[i]);
    }
    return LongStream.concat(
            Arrays.stream(outerOrder()).map(each -> counts[(int) each]), Arrays.stream(tiles))
        .toArray();
  }

  /** Whether all tile sizes and all the sizes that are tiled are known. */
  final boolean hasStaticTiling() {
    int rank = unpackedType().rank();
    return tiles().stream().allMatch(tile -> tile.constantLong() != null)
        && packedType().dynamicCount() == packedType().dynamicCountBefore(rank);
  }

  @Override
  public final Value initOf(int result) {
    return dest();
  }

  @Override
  public final FoldResult resultSize(Builder builder, int result, int dimension) {
    return Linalg.size(builder, dest(), dimension);
  }

  @Override
  protected void verifySelf() {
    int rank = unpackedType().rank();
    long[] tiles = staticInnerTiles();
    MixedValues.verify(this, "tile sizes", innerDimsPos().length, tiles, innerTiles());
    StructureChecks.verifyDimensions(this, "inner_dims_pos", innerDimsPos(), rank);
    StructureChecks.verifyDimensions(this, "outer_dims_perm", outerOrder(), rank);
    if (outerOrder().length != rank) {
      throw error("'outer_dims_perm' must be empty or name all %s dimension(s)", rank);
    }
    RankedTensorType packed = packedType();
    if (packed.rank() != rank + tiles.length
        || packed.elementType() != unpackedType().elementType()) {
      throw error(
          "%s with %s tiled dimension(s) cannot be packed as %s",
          unpackedType(), tiles.length, packed);
    }
    for (int i = 0; i < tiles.length; i++) {
      if (tiles[i] != ShapedType.DYNAMIC && tiles[i] <= 0) {
        throw error("a tile size must be positive, unlike %s", tiles[i]);
      }
      if (tiles[i] != packed.size(rank + i)) {
        throw error("tile size %s does not agree with dimension %s of %s", i, rank + i, packed);
      }
    }
    RankedTensorType expected = packed.withShape(packedShape(unpackedType().shape()));
    if (!ShapedType.haveCompatibleShapes(List.of(expected, packed))) {
      throw error("%s is packed as %s, not as %s", unpackedType(), expected, packed);
    }
  }

  /** Whether a dimension of the unpacked form is cut into tiles. */
  public final boolean isTiled(int dimension) {
    return Arrays.stream(innerDimsPos()).anyMatch(each -> each == dimension);
  }

  /**
   * The constant of the result's type whose elements are all that of the source, if that is a
   * splat.
   */
  final @Nullable DenseElementsAttr resizedSplat() {
    RankedTensorType type = Tensor.typeOf(result());
    return source().constant() instanceof DenseElementsAttr dense
            && dense.isSplat()
            && dense.elementCount() > 0
            && type.hasStaticShape()
            && Arrays.stream(type.shape()).reduce(1, ShapedType::times) >= 0
        ? dense.withType(type)
        : null;
  }

  /**
   * Skips casts that only forget sizes, and makes the tile sizes that the packed type then shows
   * static.
   */
  final boolean skipCasts(Rewriter rewriter) {
    List<FoldResult> tiles = new ArrayList<>(tiles());
    if (!StaticShapes.skipCasts(this, rewriter)) {
      return false;
    }
    for (int i = 0, dimension = unpackedType().rank(); i < tiles.size(); i++, dimension++) {
      if (!packedType().isDynamic(dimension)) {
        tiles.set(i, MixedValues.index(context(), packedType().size(dimension)));
      }
    }
    return rewriter.modify(
        this,
        () -> {
          innerTiles().assign(MixedValues.dynamics(tiles));
          setStaticInnerTiles(MixedValues.statics(tiles));
        });
  }
}
