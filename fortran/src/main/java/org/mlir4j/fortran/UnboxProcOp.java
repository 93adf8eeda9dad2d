package org.mlir4j.fortran;

import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** A procedure, and the variables of its host. */
@Op("fir.unboxproc")
public abstract class UnboxProcOp extends SimpleOp implements NoMemoryEffect {
  @Operand(BoxProcType.class)
  public abstract Value boxproc();

  @Result(FunctionType.class)
  public abstract Value func();

  @Result(value = ReferenceType.class, label = "refTuple")
  public abstract Value refTuple();

  @Override
  protected void verifySelf() {
    require(
        FirTypes.pointeeOrSelf(refTuple().type()) instanceof TupleType,
        "the host's variables must be in a tuple");
  }
}
