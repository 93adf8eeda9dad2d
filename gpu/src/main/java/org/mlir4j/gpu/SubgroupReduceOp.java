package org.mlir4j.gpu;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Value;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** Reduces across the threads of a subgroup, or of each cluster of them. */
@Op("gpu.subgroup_reduce")
@Format(
    value =
        "custom<Keyword>($op) $value (`uniform` $uniform^)? (`cluster` `(` `size` `=` $cluster_size^ (`,` `stride` `=` $cluster_stride^)? `)`)? attr-dict `:` functional-type(operands, results)",
    custom = CollectiveOp.Keyword.class)
public abstract class SubgroupReduceOp extends CollectiveOp {
  @Operand(Takes.ScalarOrVector.class)
  public abstract Value value();

  @Property(name = "op")
  public abstract AllReduceOperation operation();

  @Property(name = "cluster_size")
  public abstract @Nullable Integer clusterSize();

  @Property(name = "cluster_stride", byDefault = "1 : i32")
  public abstract int clusterStride();

  @Result(Takes.ScalarOrVector.class)
  public abstract Value result();

  @Override
  protected void verifySelf() {
    operation().verify(this, result().type());
    Integer size = clusterSize();
    if (size == null && clusterStride() != 1) {
      throw error("a cluster's stride needs a size");
    }
    if (size != null && (Integer.bitCount(size) != 1 || Integer.bitCount(clusterStride()) != 1)) {
      throw error("a cluster's size and stride must be powers of two");
    }
  }

  /** reduce(x) over clusters of one → x */
  @Fold
  @Nullable Value alone() {
    return Objects.equals(clusterSize(), 1) ? value() : null;
  }
}
