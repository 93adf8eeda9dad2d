package org.mlir4j.fortran.acc;

import org.mlir4j.ir.Region;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.trait.IsolatedFromAbove;
import org.mlir4j.ir.trait.Symbol;
import org.mlir4j.schema.Body;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The data clauses of a declared global. */
@Format("$sym_name $region attr-dict-with-keyword")
public abstract class GlobalActionOp extends AccOp implements IsolatedFromAbove, Symbol {
  @Property(value = As.SymbolName.class, name = "sym_name")
  public abstract String name();

  @Body
  public abstract Region region();

  /** Those that run when the program starts. */
  @Op("acc.global_ctor")
  public abstract static class GlobalConstructorOp extends GlobalActionOp {}

  /** Those that run when the program ends. */
  @Op("acc.global_dtor")
  public abstract static class GlobalDestructorOp extends GlobalActionOp {}
}
