package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.Is;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.rewrite.Rewriter;
import org.mlir4j.schema.Canonicalize;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Whether an extent is the last of an assumed-size array. */
@Op("fir.is_assumed_size_extent")
public abstract class IsAssumedSizeExtentOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Integral.class)
  public abstract Value val();

  @Result(Is.BoolLike.class)
  public abstract Value res();

  /** is_assumed_size_extent assumed_size_extent → true */
  @Canonicalize
  @Nullable Value recognize(Rewriter rewriter) {
    return val().definingOp() instanceof AssumedSizeExtentOp && res().type().isSignlessInteger()
        ? Fir.integer(rewriter, res().type(), 1)
        : null;
  }
}
