package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** As many elements as the buffer that is bound to it holds. */
@TypeDef("spirv.rtarray")
public abstract class RuntimeArrayType extends CompositeType {
  @Property
  public abstract Type elementType();

  @Property
  public abstract int stride();

  /** The array with these parts. */
  public static RuntimeArrayType get(Type element, int stride) {
    return Spirv.runtimeArrayType(element.context(), element, stride);
  }

  @Override
  public List<Type> parts() {
    return List.of(elementType());
  }

  @Parse
  static RuntimeArrayType parse(Parser in) {
    in.expect('<');
    return get(parsePart(in), parseStride(in));
  }

  @Override
  public void printSyntax(Printer out) {
    printStride(out.print('<').print(elementType()), stride());
  }
}
