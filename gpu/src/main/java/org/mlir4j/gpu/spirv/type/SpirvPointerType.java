package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.StorageClass;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** The address of a value in one kind of memory. */
@TypeDef("spirv.ptr")
public abstract class SpirvPointerType extends SpirvType {
  @Property
  public abstract Type pointee();

  @Property
  public abstract StorageClass storageClass();

  /** The pointer with these parts. */
  public static SpirvPointerType get(Type pointee, StorageClass storageClass) {
    return Spirv.spirvPointerType(pointee.context(), pointee, storageClass);
  }

  /** The type of a value that is known to be a pointer. */
  public static SpirvPointerType of(Value pointer) {
    return (SpirvPointerType) pointer.type();
  }

  @Override
  public List<Type> parts() {
    return List.of(pointee());
  }

  @Parse
  static SpirvPointerType parse(Parser in) {
    in.expect('<');
    SpirvPointerType type = get(parsePart(in), Enumerants.parseNext(in, StorageClass.class));
    in.expect('>');
    return type;
  }

  @Override
  public void printSyntax(Printer out) {
    out.print('<').print(pointee()).print(", ").print(storageClass().toString()).print('>');
  }
}
