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

/** A thread's place, or a size, along one axis of the launch. */
@Format("$dimension (`upper_bound` $upper_bound^)? attr-dict")
public abstract class GridIndexOp extends Operation implements Pure {
  @Property
  public abstract Dimension dimension();

  @Property(value = As.Index.class, name = "upper_bound")
  public abstract @Nullable Long upperBound();

  @Result(Is.Index.class)
  public abstract Value result();

  @Override
  public String resultLabel(int index) {
    return opName().substring("gpu.".length()) + '_' + "xyz".charAt(dimension().index());
  }
}
