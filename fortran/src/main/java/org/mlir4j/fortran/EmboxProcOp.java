package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.fortran.type.BoxProcType;
import org.mlir4j.fortran.type.FirTypes;
import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.ir.type.TupleType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Operand;
import org.mlir4j.schema.Result;

/** Pairs a procedure with the variables of its host, if it has one. */
@Op("fir.emboxproc")
@Format("$func (`,` $host^)? attr-dict `:` functional-type(operands, results)")
public abstract class EmboxProcOp extends FirOp implements NoMemoryEffect {
  @Operand(FunctionType.class)
  public abstract Value func();

  @Operand(ReferenceType.class)
  public abstract @Nullable Value host();

  @Result(BoxProcType.class)
  public abstract Value res();

  @Override
  protected void verifySelf() {
    Value host = host();
    require(
        host == null || FirTypes.pointeeOrSelf(host.type()) instanceof TupleType,
        "the host's variables must be in a tuple");
  }
}
