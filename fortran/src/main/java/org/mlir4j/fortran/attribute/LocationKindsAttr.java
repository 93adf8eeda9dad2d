package org.mlir4j.fortran.attribute;

import java.util.List;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** The kinds of the locations that are fused with this attribute. */
@AttributeDef("fir.loc_kind_array")
@Format("`[` ` ` $kinds `]`")
public abstract class LocationKindsAttr extends DialectAttribute {
  @Property
  public abstract List<LocationKind> kinds();
}
