package org.mlir4j.linalg.script;

import java.util.List;
import org.mlir4j.dialects.MixedValues;
import org.mlir4j.ir.FoldResult;
import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.tiling.ReductionTiling;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Tiles the reduction of each op into partial results, which a last op combines. */
@Op("transform.structured.tile_reduction_using_for")
@Format(
    "$target (`reduction_dims` `=` $reduction_dims^)? `by` `tile_sizes` `=` $tile_sizes attr-dict `:` functional-type(operands, results)")
public abstract class TileReductionUsingForOp extends RewritingOp implements Applicable {
  @Property(name = "reduction_dims", byDefault = "[]")
  public abstract List<Long> reductionDims();

  @Property(name = "tile_sizes", byDefault = "[]")
  public abstract List<Long> tileSizes();

  @Result(value = HandleType.OpHandle.class, name = "fill_op", label = "fill_op")
  public abstract List<Value> fillOp();

  @Result(value = HandleType.OpHandle.class, name = "split_op", label = "split_op")
  public abstract Value splitOp();

  @Result(value = HandleType.OpHandle.class, name = "combining_op", label = "combining_op")
  public abstract Value combiningOp();

  @Result(value = HandleType.OpHandle.class, name = "for_op", label = "for_op")
  public abstract Value forOp();

  @Override
  public void apply(Application run) {
    List<FoldResult> sizes =
        tileSizes().stream().map(size -> MixedValues.index(context(), size)).toList();
    List<Integer> split =
        reductionDims().stream().map(loop -> Math.clamp(loop, -1, Integer.MAX_VALUE)).toList();
    run.forEach(
        target(),
        StructuredOp.class,
        op -> {
          if (op.resultCount() != fillOp().size()) {
            throw run.failure(
                op,
                "it has %s result(s) for fills, but a target needs %s",
                fillOp().size(),
                op.resultCount());
          }
          ReductionTiling.Tiled tiled =
              run.attempt(() -> ReductionTiling.tile(run.rewriter(), op, sizes, split));
          for (int i = 0; i < fillOp().size(); i++) {
            run.add(fillOp().get(i), tiled.fills().get(i));
          }
          run.add(splitOp(), tiled.partial());
          run.addAll(combiningOp(), tiled.merges());
          run.add(forOp(), tiled.loops().getFirst());
        });
  }
}
