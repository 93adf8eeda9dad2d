package org.mlir4j.linalg.script;

import java.util.List;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Tiles the reduction of each op into partial results, which a last op combines. */
@Op("transform.structured.tile_reduction_using_for")
@Format(
    "$target (`reduction_dims` `=` $reduction_dims^)? `by` `tile_sizes` `=` $tile_sizes attr-dict `:` functional-type(operands, results)")
public abstract class TileReductionUsingForOp extends RewritingOp {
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
}
