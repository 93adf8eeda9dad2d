package org.mlir4j.linalg;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseElementsAttr;
import org.mlir4j.ir.definition.AttributeKind;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.number.WideInt;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;

/** The constraints and kinds of property that several ops of the dialect share. */
final class Constraints {
  private Constraints() {}

  /** A memref or a ranked tensor. */
  static final class TensorOrMemRef extends TypeConstraint {
    TensorOrMemRef() {
      super("a ranked tensor or memref");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof RankedTensorType || type instanceof MemRefType;
    }
  }

  /** A number for each sliding dimension, held in a dense vector or tensor. */
  static final class Steps extends AttributeKind<long[]> {
    Steps() {
      super("one to three i64 elements, such as dense<1> : tensor<2xi64>");
    }

    @Override
    public boolean accepts(Attribute stored) {
      return stored instanceof DenseElementsAttr dense
          && dense.type().rank() == 1
          && dense.type().size(0) <= 3
          && dense.elementType().isSignlessInteger(64);
    }

    @Override
    public long[] decode(Attribute stored) {
      DenseElementsAttr dense = (DenseElementsAttr) stored;
      long[] steps = new long[(int) dense.elementCount()];
      ByteBuffer bytes = dense.bytes().order(ByteOrder.LITTLE_ENDIAN);
      for (int i = 0; i < steps.length; i++) {
        steps[i] = bytes.getLong(dense.isSplat() ? 0 : i * Long.BYTES);
      }
      return steps;
    }

    @Override
    public Attribute encode(Context context, long[] steps) {
      return DenseElementsAttr.ofIntegers(
          RankedTensorType.get(context.i64(), steps.length),
          Arrays.stream(steps).mapToObj(step -> WideInt.of(64, step)).toList());
    }
  }
}
