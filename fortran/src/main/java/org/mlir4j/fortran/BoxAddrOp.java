package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.Holds;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.schema.Fold;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** The address in a descriptor, a string with its length, or a procedure with its host. */
@Op("fir.box_addr")
public abstract class BoxAddrOp extends SimpleOp implements NoMemoryEffect {
  @Operand(Holds.Boxed.class)
  public abstract Value val();

  @Result(Holds.CodeOrData.class)
  public abstract Value res();

  /** box_addr (embox a) → a; box_addr (emboxchar a, n) → a */
  @Fold
  @Nullable Value unbox() {
    Operation source = val().definingOp();
    boolean isWhole =
        source instanceof EmboxOp box ? box.slice() == null : source instanceof EmboxCharOp;
    return source != null && isWhole && source.operandAt(0).type() == res().type()
        ? source.operandAt(0)
        : null;
  }
}
