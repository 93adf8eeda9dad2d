package org.mlir4j.llvm.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.attribute.DistinctAttr;
import org.mlir4j.ir.attribute.StringAttr;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A set of accesses that others can be declared not to overlap. */
@AttributeDef("llvm.alias_scope")
@Format("`<` struct(params) `>`")
public abstract class AliasScopeAttr extends DialectAttribute {

  @Property
  public abstract Attribute id();

  @Property
  public abstract AliasScopeDomainAttr domain();

  @Property
  public abstract @Nullable StringAttr description();

  @Override
  public void verifySelf() {
    if (!(id() instanceof StringAttr || id() instanceof DistinctAttr)) {
      throw MlirException.of(
          "the id of an alias scope must be a string or a distinct attribute, not %s", id());
    }
  }

  @Override
  public String alias() {
    return "alias_scope";
  }
}
