package org.mlir4j.linalg;

import java.util.ArrayList;
import java.util.List;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Builder;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.affine.AffineMap;
import org.mlir4j.ir.attribute.AffineMapAttr;
import org.mlir4j.ir.attribute.ArrayAttr;

/**
 * A named op whose loops and maps follow from its {@link Signature}. Unless it says otherwise, it
 * adds up the products of its first two inputs, less the zero points that two more inputs give.
 */
public abstract class FixedOp extends NamedOp {
  /** The text of the signature. */
  abstract String signature();

  @Override
  public List<AffineMap> indexingMaps() {
    return Signature.of(signature()).maps();
  }

  @Override
  public final List<IteratorType> iteratorTypes() {
    return Signature.of(signature()).iteratorTypes();
  }

  @Override
  final int arity() {
    return Signature.of(signature()).maps().size() - 1;
  }

  @Override
  Value compute(Builder builder, List<Value> elements) {
    return Scalars.multiplyAdd(
        builder, elements.getLast(), factor(builder, elements, 0), factor(builder, elements, 1));
  }

  private static Value factor(Builder builder, List<Value> elements, int side) {
    Type type = elements.getLast().type();
    Value factor = Scalars.cast(builder, TypeFn.CAST_SIGNED, type, elements.get(side));
    return elements.size() == 3
        ? factor
        : Scalars.binary(
            builder,
            ElementwiseKind.SUB,
            factor,
            Scalars.cast(builder, TypeFn.CAST_SIGNED, type, elements.get(side + 2)));
  }

  @Override
  protected final void completeSelf() {
    super.completeSelf();
    verifyKind();
  }

  @Override
  void verifyKind() {
    super.verifyKind();
    List<Attribute> maps = new ArrayList<>();
    for (AffineMap map : indexingMaps()) {
      maps.add(AffineMapAttr.get(context(), map));
    }
    Attribute memoized = attribute(MEMOIZED_MAPS);
    if (memoized == null) {
      setAttribute(MEMOIZED_MAPS, ArrayAttr.get(context(), maps));
    } else if (!(memoized instanceof ArrayAttr list && list.elements().equals(maps))) {
      throw error("'%s' must be the op's own maps, %s", MEMOIZED_MAPS, maps);
    }
  }
}
