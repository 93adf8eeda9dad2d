package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A fixed number of elements. A stride of 0 leaves their layout open. */
@TypeDef("spirv.array")
public abstract class SpirvArrayType extends CompositeType {
  @Property
  public abstract Type elementType();

  @Property
  public abstract int count();

  @Property
  public abstract int stride();

  /** The array with these parts. */
  public static SpirvArrayType get(Type element, int count, int stride) {
    return Spirv.spirvArrayType(element.context(), element, count, stride);
  }

  @Override
  public List<Type> parts() {
    return List.of(elementType());
  }

  @Override
  public long memberCount() {
    return count();
  }

  @Override
  public void verifySelf() {
    if (count() <= 0) {
      throw MlirException.of("an array needs from 1 to 2^31 - 1 elements");
    }
  }

  @Parse
  static SpirvArrayType parse(Parser in) {
    int count = (int) parseSizes(in, 1)[0];
    return get(parsePart(in), count, parseStride(in));
  }

  @Override
  public void printSyntax(Printer out) {
    printStride(out.print('<').print(count()).print(" x ").print(elementType()), stride());
  }
}
