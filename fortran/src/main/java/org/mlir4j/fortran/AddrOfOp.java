package org.mlir4j.fortran;

import org.mlir4j.fortran.type.ReferenceType;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.trait.NoMemoryEffect;
import org.mlir4j.ir.type.FunctionType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.Result;

/** The address of a global or a procedure. */
@Op("fir.address_of")
@Format("`(` $symbol `)` attr-dict `:` type($resTy)")
public abstract class AddrOfOp extends FirOp implements NoMemoryEffect {
  @Property
  public abstract SymbolRefAttr symbol();

  @Result(name = "resTy")
  public abstract Value address();

  @Override
  protected void verifySelf() {
    require(
        address().type() instanceof ReferenceType || address().type() instanceof FunctionType,
        "the result must be !fir.ref or a function");
  }
}
