package org.mlir4j.fortran.acc.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Marks the copy of a function that was made for one level of parallelism. */
@AttributeDef("acc.specialized_routine")
@Format("`<` $routine `,` $level `,` $funcName `>`")
public abstract class SpecializedRoutineAttr extends DialectAttribute {
  @Property
  public abstract SymbolRefAttr routine();

  @Property
  public abstract ParallelLevel level();

  @Property
  public abstract StringAttr funcName();
}
