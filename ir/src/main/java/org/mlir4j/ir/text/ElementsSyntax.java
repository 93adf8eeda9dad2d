package org.mlir4j.ir.text;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.ShapedType;

/**
 * The grammar of {@code dense<...> : type}. The type is read first, so that elements go straight
 * into bytes.
 */
record ElementsSyntax(Parser in) {
  Attribute dense(@Nullable Type knownType) {
    in.expect('<');
    int start = in.position;
    int close = start;
    while (close < in.end && in.text[close] != '>') {
      close++;
    }
    in.advanceTo(close);
    in.expect('>');
    if (knownType == null) {
      in.expect(':');
    }
    if (!((knownType != null ? knownType : in.type()) instanceof ShapedType type)
        || !type.hasStaticShape()) {
      throw MlirException.of("a dense constant needs a type with a static shape");
    }
    int end = in.lastEnd;
    in.advanceTo(start);
    List<WideInt> values = new ArrayList<>();
    if (!in.at('>')) {
      elements(type, in.at('[') ? 0 : type.rank(), values);
    }
    in.expect('>');
    in.advanceTo(end);
    return DenseElementsAttr.ofIntegers(type, values);
  }

  private void elements(ShapedType type, int dimension, List<WideInt> values) {
    if (dimension == type.rank()) {
      values.add(
          type.elementType() instanceof IntegerType integer
              ? in.integer(integer)
              : NumberLiteral.read(in).toBits(type.elementType()));
    } else if (in.delimited(
                '[',
                () ->
                    in.nested(() -> {
                      elements(type, dimension + 1, values);
                      return dimension;
                    }),
                ']')
            .size()
        != type.size(dimension)) {
      throw MlirException.of("the elements do not have the shape of %s", type);
    }
  }
}
