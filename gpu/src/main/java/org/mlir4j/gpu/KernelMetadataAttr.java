package org.mlir4j.gpu;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.ArrayAttr;
import org.mlir4j.ir.attribute.DictionaryAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** What is known of one kernel of an object. */
@AttributeDef("gpu.kernel_metadata")
@Format("`<` $name `,` $function_type (`,` struct($arg_attrs, $metadata)^)? `>`")
public abstract class KernelMetadataAttr extends DialectAttribute {
  @Property
  public abstract StringAttr name();

  @Property(name = "function_type")
  public abstract Type functionType();

  @Property(name = "arg_attrs")
  public abstract @Nullable ArrayAttr argumentAttributes();

  @Property
  public abstract @Nullable DictionaryAttr metadata();

  @Override
  public void verifySelf() {
    ArrayAttr attributes = argumentAttributes();
    if (name().value().isEmpty()) {
      throw MlirException.of("a kernel needs a name");
    }
    if (attributes != null
        && !attributes.elements().stream().allMatch(DictionaryAttr.class::isInstance)) {
      throw MlirException.of("the attributes of each argument must be a dictionary");
    }
  }
}
