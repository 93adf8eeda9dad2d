package org.mlir4j.ir.type;

import org.jspecify.annotations.Nullable;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.MlirException;
import org.mlir4j.ir.Type;

/** A ranked or unranked tensor: a value whose sizes may be dynamic. */
public abstract sealed class TensorType extends ShapedType
    permits RankedTensorType, UnrankedTensorType {
  TensorType(long @Nullable [] shape, Type elementType, @Nullable Attribute encoding) {
    super(shape, elementType, encoding, null);
    if (!(elementType.isNumber()
        || elementType instanceof ComplexType
        || elementType instanceof VectorType
        || isForeign(elementType))) {
      throw MlirException.of("a tensor cannot hold %s", elementType);
    }
  }
}
