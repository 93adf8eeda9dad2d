package org.mlir4j.linalg.script;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.OperandRange;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.tiling.TileOptions;
import org.mlir4j.linalg.tiling.Tiling;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Tiles each op with one {@code scf.forall}, by the size or by the number of tiles. */
@Op("transform.structured.tile_using_forall")
@Format(
    value =
        "$target oilist(`num_threads` custom<PackedOrList>($packed_num_threads, $num_threads, $static_num_threads) | `tile_sizes` custom<PackedOrList>($packed_tile_sizes, $tile_sizes, $static_tile_sizes)) (`(` `mapping` `=` $mapping^ `)`)? attr-dict `:` functional-type(operands, results)",
    custom = SizeLists.PackedOrList.class)
public abstract class TileUsingForallOp extends RewritingOp implements Applicable {
  @Operand(value = HandleType.class, name = "num_threads")
  public abstract OperandRange numThreads();

  @Operand(value = HandleType.class, name = "tile_sizes")
  public abstract OperandRange tileSizes();

  @Operand(value = HandleType.class, name = "packed_num_threads")
  public abstract @Nullable Value packedNumThreads();

  @Operand(value = HandleType.class, name = "packed_tile_sizes")
  public abstract @Nullable Value packedTileSizes();

  @Property(value = SizeLists.Integers.class, name = "static_num_threads")
  public abstract long @Nullable [] staticNumThreads();

  @Property(value = SizeLists.Integers.class, name = "static_tile_sizes")
  public abstract long @Nullable [] staticTileSizes();

  @Property
  public abstract @Nullable List<Attribute> mapping();

  @Result(value = HandleType.OpHandle.class, name = "tiled_op", label = "tiled_op")
  public abstract Value tiledOp();

  @Result(value = HandleType.OpHandle.class, name = "forall_op", label = "forall_op")
  public abstract Value forallOp();

  @Override
  public void apply(Application run) {
    run.forEach(
        target(),
        Operation.class,
        op -> {
          List<FoldResult> counts =
              sizes(run, packedNumThreads(), staticNumThreads(), numThreads(), op);
          TileOptions options =
              counts.isEmpty()
                  ? new TileOptions(
                      TileOptions.Kind.FORALL_COUNTING,
                      sizes(run, packedTileSizes(), staticTileSizes(), tileSizes(), op),
                      List.of())
                  : new TileOptions(TileOptions.Kind.FORALL_THREADS, counts, List.of());
          Tiling.Tiled tiled = run.attempt(() -> Tiling.tile(run.rewriter(), op, options));
          tiled.loops().forEach(loop -> loop.setAttribute("mapping", attribute("mapping")));
          run.add(tiledOp(), tiled.tile().op());
          addLoops(run, List.of(forallOp()), tiled);
        });
  }

  private static List<FoldResult> sizes(
      Application run,
      @Nullable Value packed,
      long @Nullable [] statics,
      List<Value> dynamics,
      Operation op) {
    return packed == null
        ? run.sizes(orEmpty(statics), dynamics, op)
        : run.payload(packed).stream().map(entry -> run.size(entry, op)).toList();
  }

  @Override
  protected void verifySelf() {
    long[] counts = orEmpty(staticNumThreads());
    long[] sizes = orEmpty(staticTileSizes());
    MixedValues.verify(this, "numbers of threads", counts.length, counts, numThreads());
    MixedValues.verify(this, "sizes", sizes.length, sizes, tileSizes());
    if ((counts.length > 0 && packedNumThreads() != null)
        || (sizes.length > 0 && packedTileSizes() != null)) {
      throw error("it has a list both spelled out and packed");
    }
    if (counts.length + sizes.length == 0 && operandCount() == 1) {
      throw error("it needs 'num_threads' or 'tile_sizes'");
    }
  }
}
