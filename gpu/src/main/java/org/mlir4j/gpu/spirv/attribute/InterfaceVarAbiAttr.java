package org.mlir4j.gpu.spirv.attribute;

import org.jspecify.annotations.Nullable;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;

/** Where a kernel's argument is bound. Only a scalar says its storage class. */
@AttributeDef("spirv.interface_var_abi")
public abstract class InterfaceVarAbiAttr extends DialectAttribute {
  /** The name under which an argument has it. */
  public static final String NAME = "spirv.interface_var_abi";

  @Property
  public abstract int descriptorSet();

  @Property
  public abstract int binding();

  @Property
  public abstract @Nullable StorageClass storageClass();

  @Parse
  static InterfaceVarAbiAttr parse(Parser in) {
    in.expect('<');
    in.expect('(');
    int set = (int) in.integer(in.context().i32()).longValue();
    in.expect(',');
    int binding = (int) in.integer(in.context().i32()).longValue();
    in.expect(')');
    StorageClass storage = in.accept(',') ? Enumerants.parse(in, StorageClass.class) : null;
    in.expect('>');
    return Spirv.interfaceVarAbiAttr(in.context(), set, binding, storage);
  }

  @Override
  public void printSyntax(Printer out) {
    out.print(
        "<("
            + Integer.toUnsignedString(descriptorSet())
            + ", "
            + Integer.toUnsignedString(binding())
            + ")"
            + (storageClass() == null ? ">" : ", " + storageClass() + ">"));
  }
}
