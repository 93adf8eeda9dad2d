package org.mlir4j.linalg.script;

import org.mlir4j.ir.Value;
import org.mlir4j.linalg.StructuredOp;
import org.mlir4j.linalg.transform.ReductionSplitting;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/**
 * Splits the reduction of each structured op into parallel partial ones, and one that combines
 * them.
 */
@Op("transform.structured.split_reduction")
public abstract class SplitReductionOp extends RewritingOp implements Applicable {
  @Property(name = "split_factor", byDefault = "0")
  public abstract long splitFactor();

  @Property(name = "insert_split_dimension", byDefault = "0")
  public abstract long insertSplitDimension();

  @Property(name = "inner_parallel")
  public abstract boolean innerParallel();

  @Property(name = "use_scaling_algorithm")
  public abstract boolean useScalingAlgorithm();

  @Property(name = "use_alloc")
  public abstract boolean useAlloc();

  @Result(value = HandleType.OpHandle.class, name = "init_or_alloc_op", label = "init_or_alloc_op")
  public abstract Value initOrAllocOp();

  @Result(value = HandleType.OpHandle.class, name = "fill_op", label = "fill_op")
  public abstract Value fillOp();

  @Result(value = HandleType.OpHandle.class, name = "split_linalg_op", label = "split_linalg_op")
  public abstract Value splitLinalgOp();

  @Result(
      value = HandleType.OpHandle.class,
      name = "combining_linalg_op",
      label = "combining_linalg_op")
  public abstract Value combiningLinalgOp();

  @Override
  public void apply(Application run) {
    ReductionSplitting.Form form =
        useScalingAlgorithm()
            ? ReductionSplitting.Form.SCALED
            : innerParallel()
                ? ReductionSplitting.Form.INNER_PARALLEL
                : ReductionSplitting.Form.OUTER_PARALLEL;
    ReductionSplitting.Options options =
        new ReductionSplitting.Options(splitFactor(), insertSplitDimension(), form, useAlloc());
    run.forEach(
        target(),
        StructuredOp.class,
        op -> {
          ReductionSplitting.Split split =
              run.attempt(() -> ReductionSplitting.split(run.rewriter(), op, options));
          run.add(initOrAllocOp(), split.storage().definingOp());
          run.add(fillOp(), split.fill());
          run.add(splitLinalgOp(), split.partial());
          run.add(combiningLinalgOp(), split.total());
        });
  }
}
