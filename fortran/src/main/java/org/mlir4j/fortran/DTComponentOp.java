package org.mlir4j.fortran;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.attribute.SymbolRefAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Property;

/** The lower bounds and the default value of a component of a derived type. */
@Op(value = "fir.dt_component", parents = "fir.type_info")
@Format("$name (`lbs` $lower_bounds^)? (`init` $init_val^)? attr-dict")
public abstract class DTComponentOp extends FirOp {
  @Property
  public abstract String name();

  @Property(name = "lower_bounds")
  public abstract long @Nullable [] lowerBounds();

  @Property(value = As.FlatSymbol.class, name = "init_val")
  public abstract @Nullable SymbolRefAttr initialValue();
}
