package org.mlir4j.fortran.attribute;

import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.Type;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A case of {@code fir.select_type}. */
@Format("`<` $guarded `>`")
public abstract class TypeGuardAttr extends DialectAttribute {
  @Property
  public abstract Type guarded();

  /** The selector has this very type. */
  @AttributeDef("fir.type_is")
  public abstract static class TypeIs extends TypeGuardAttr {}

  /** The selector has this type, or one that extends it. */
  @AttributeDef("fir.class_is")
  public abstract static class ClassIs extends TypeGuardAttr {}
}
