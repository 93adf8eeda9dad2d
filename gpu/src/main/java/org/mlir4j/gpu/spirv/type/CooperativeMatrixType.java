package org.mlir4j.gpu.spirv.type;

import java.util.List;
import org.mlir4j.gpu.spirv.Spirv;
import org.mlir4j.gpu.spirv.attribute.CooperativeUse;
import org.mlir4j.gpu.spirv.attribute.Enumerants;
import org.mlir4j.gpu.spirv.attribute.Scope;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.text.Parser;
import org.mlir4j.ir.text.Printer;
import org.mlir4j.ir.type.DialectShape;
import org.mlir4j.schema.Parse;
import org.mlir4j.schema.Property;
import org.mlir4j.schema.TypeDef;

/** A matrix whose elements are spread over the invocations of a scope. */
@TypeDef("spirv.coopmatrix")
public abstract class CooperativeMatrixType extends CompositeType implements DialectShape.Holder {
  @Property
  @Override
  public abstract Type elementType();

  @Property
  public abstract int rows();

  @Property
  public abstract int columns();

  @Property
  public abstract Scope scope();

  @Property
  public abstract CooperativeUse use();

  @Override
  public List<Type> parts() {
    return List.of(elementType());
  }

  @Parse
  static CooperativeMatrixType parse(Parser in) {
    long[] sizes = parseSizes(in, 2);
    CooperativeMatrixType type =
        Spirv.cooperativeMatrixType(
            in.context(),
            parsePart(in),
            (int) sizes[0],
            (int) sizes[1],
            Enumerants.parseNext(in, Scope.class),
            Enumerants.parseNext(in, CooperativeUse.class));
    in.expect('>');
    return type;
  }

  @Override
  public void printSyntax(Printer out) {
    out.print("<" + rows() + "x" + columns() + "x")
        .print(elementType())
        .print(", " + scope() + ", " + use() + ">");
  }

  @Override
  public long[] elementsShape() {
    return new long[] {rows(), columns()};
  }
}
