package org.mlir4j.linalg.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.DynamicIndexList;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.ShapedType;
import org.mlir4j.linalg.tiling.Fusion;
import org.mlir4j.linalg.tiling.TileOptions;
import org.mlir4j.linalg.tiling.Tiling;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Tiles each op, and computes the tiles of its producers inside the loops. */
@Op("transform.structured.fuse")
@Format(
    value =
        "$target oilist(`tile_sizes` custom<DynamicIndexList>($tile_sizes, $static_tile_sizes) | `interchange` custom<DynamicIndexList>($tile_interchange, $static_tile_interchange)) attr-dict `:` functional-type(operands, results)",
    custom = DynamicIndexList.class)
public abstract class FuseOp extends RewritingOp implements Applicable {
  @Operand(value = HandleType.class, name = "tile_sizes")
  public abstract OperandRange tileSizes();

  @Operand(value = HandleType.class, name = "tile_interchange")
  public abstract OperandRange tileInterchange();

  @Property(value = SizeLists.Integers.class, name = "static_tile_sizes")
  public abstract long @Nullable [] staticTileSizes();

  @Property(value = SizeLists.Integers.class, name = "static_tile_interchange")
  public abstract long @Nullable [] staticTileInterchange();

  @Property(name = "apply_cleanup")
  public abstract boolean applyCleanup();

  @Property(name = "use_forall")
  public abstract boolean useForall();

  @Result(value = HandleType.OpHandle.class, label = "transformed")
  public abstract Value transformed();

  @Result(value = HandleType.OpHandle.class, label = "loops")
  public abstract List<Value> loops();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        Operation.class,
        op -> {
          List<Long> order = new ArrayList<>();
          for (FoldResult position :
              run.sizes(orEmpty(staticTileInterchange()), tileInterchange(), op)) {
            Long known = position.constantLong();
            if (known == null) {
              throw run.failure("each position in its interchange must be a constant");
            }
            order.add(known);
          }
          TileOptions options =
              new TileOptions(
                  useForall() ? TileOptions.Kind.FORALL : TileOptions.Kind.FOR,
                  run.sizes(orEmpty(staticTileSizes()), tileSizes(), op),
                  order);
          Tiling.Tiled tiled =
              run.attempt(() -> Fusion.tileAndFuse(run.rewriter(), op, options, applyCleanup()));
          run.add(transformed(), tiled.tile().op());
          addLoops(run, loops(), tiled);
        });
  }

  @Override
  protected void verifySelf() {
    long[] sizes = orEmpty(staticTileSizes());
    long[] order = orEmpty(staticTileInterchange());
    MixedValues.verify(this, "sizes", sizes.length, sizes, tileSizes());
    MixedValues.verify(this, "positions", order.length, order, tileInterchange());
    long[] known =
        Arrays.stream(order).filter(position -> position != ShapedType.DYNAMIC).toArray();
    if (order.length > sizes.length
        || Arrays.stream(known)
                .filter(position -> position >= 0 && position < sizes.length)
                .distinct()
                .count()
            < known.length) {
      throw error(
          "its interchange must list different loops among the %s that it has sizes for",
          sizes.length);
    }
    long made = useForall() ? 1 : Arrays.stream(sizes).filter(size -> size != 0).count();
    if (made != loops().size()) {
      throw error("it makes %s loop(s), but has %s result(s) for them", made, loops().size());
    }
  }
}
