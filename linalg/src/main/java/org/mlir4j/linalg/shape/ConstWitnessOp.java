package org.mlir4j.linalg.shape;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.ConstantLike;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The witness of a constraint whose outcome is known. */
@Op("shape.const_witness")
@Format("$passing attr-dict")
public abstract class ConstWitnessOp extends Operation implements ConstantLike {
  @Property(As.Bool.class)
  public abstract boolean passing();

  @Result(Kinds.Witness.class)
  public abstract Value result();

  @Override
  public @Nullable Attribute constantValue() {
    return attribute("passing");
  }
}
