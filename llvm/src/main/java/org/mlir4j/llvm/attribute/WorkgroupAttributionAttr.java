package org.mlir4j.llvm.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.IntegerAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Property;

/** Memory that the threads of a workgroup share. */
@AttributeDef("llvm.mlir.workgroup_attribution")
public abstract class WorkgroupAttributionAttr extends DialectAttribute {

  @Property
  public abstract IntegerAttr elementCount();

  @Property
  public abstract Type elementType();
}
