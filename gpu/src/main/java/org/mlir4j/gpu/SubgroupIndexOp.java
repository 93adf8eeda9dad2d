package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** A place or a size among the subgroups of a block. */
@Format("(`upper_bound` $upper_bound^)? attr-dict `:` type($result)")
public abstract class SubgroupIndexOp extends Operation implements Pure {
  @Property(value = As.Index.class, name = "upper_bound")
  public abstract @Nullable Long upperBound();

  @Result(Is.Index.class)
  public abstract Value result();
}
