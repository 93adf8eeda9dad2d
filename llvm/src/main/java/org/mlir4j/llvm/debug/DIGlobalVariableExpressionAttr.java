package org.mlir4j.llvm.debug;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** A variable of the source, and where it lies in a global. */
@AttributeDef("llvm.di_global_variable_expression")
@Format("`<` struct(params) `>`")
public abstract class DIGlobalVariableExpressionAttr extends DialectAttribute {

  @Property(name = "var")
  public abstract DIGlobalVariableAttr variable();

  @Property(name = "expr")
  public abstract @Nullable DIExpressionAttr expression();

  @Override
  public String alias() {
    return "di_global_variable_expression";
  }
}
