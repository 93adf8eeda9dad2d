package org.mlir4j.ir.text;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.attribute.DenseResourceAttr;
import org.mlir4j.ir.attribute.ElementsAttr;
import org.mlir4j.ir.attribute.Resource;
import org.mlir4j.ir.attribute.SparseElementsAttr;
import org.mlir4j.ir.type.DialectShape;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.ShapedType;

/** The grammar of what follows {@code dense}, {@code sparse} and {@code dense_resource}. */
record ElementsSyntax(Parser in, @Nullable Type knownType) {
  Attribute dense() {
    in.expect('<');
    ElementsLiteral literal = new ElementsLiteral(in, false);
    ShapedType type = closeWithType(true);
    int end = in.lastEnd;
    ElementsAttr dense = literal.read(type);
    in.advanceTo(end);
    return (Attribute) dense;
  }

  SparseElementsAttr sparse() {
    in.expect('<');
    boolean empty = in.at('>');
    ElementsLiteral indices = new ElementsLiteral(in, true);
    if (!empty) {
      in.expect(',');
    }
    ElementsLiteral values = new ElementsLiteral(in, false);
    ShapedType type = closeWithType(true);
    int end = in.lastEnd;
    long[] rows =
        Objects.requireNonNullElse(indices.shape(), new long[] {empty ? 0 : 1, type.rank()});
    long[] count = Objects.requireNonNullElse(values.shape(), new long[] {rows[0]});
    SparseElementsAttr sparse =
        SparseElementsAttr.get(
            type,
            (DenseElementsAttr) indices.read(RankedTensorType.get(in.context.i64(), rows)),
            values.read(RankedTensorType.get(type.elementType(), count)));
    in.advanceTo(end);
    return sparse;
  }

  DenseResourceAttr resource() {
    in.expect('<');
    Resource resource = in.scope.resource(in.keywordOrString());
    return new DenseResourceAttr(closeWithType(false), resource);
  }

  private ShapedType closeWithType(boolean needsStaticShape) {
    in.expect('>');
    if (knownType == null) {
      in.expect(':');
    }
    Type type = DialectShape.wrap(knownType != null ? knownType : in.type());
    if (type instanceof ShapedType shaped && (shaped.hasStaticShape() || !needsStaticShape)) {
      return shaped;
    }
    throw MlirException.of(
        "elements need a vector, tensor or memref type%s, not %s",
        needsStaticShape ? " with a static shape" : "", type);
  }
}
