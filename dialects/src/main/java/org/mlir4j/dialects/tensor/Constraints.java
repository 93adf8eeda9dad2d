package org.mlir4j.dialects.tensor;

import java.util.Collections;
import org.mlir4j.ir.Block;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.IntegerType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.TensorType;

/** The types that tensor's ops take. */
final class Constraints {
  private Constraints() {}

  static final class OfBits extends TypeConstraint {
    OfBits() {
      super("a tensor of integers or floats");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof TensorType tensor
          && (tensor.elementType() instanceof IntegerType
              || tensor.elementType() instanceof FloatType);
    }
  }

  static final class OfIndices extends TypeConstraint {
    OfIndices() {
      super("a ranked tensor of signless integers or indices");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof RankedTensorType tensor
          && (tensor.elementType().isSignlessInteger()
              || tensor.elementType() instanceof IndexType);
    }
  }

  static final class Static extends TypeConstraint {
    Static() {
      super("a tensor of static shape");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof RankedTensorType tensor && tensor.hasStaticShape();
    }
  }

  /** Throws unless a block takes an index for each dimension of a tensor, and yields an element. */
  static void verifyElementBody(Operation op, Block body, RankedTensorType type) {
    if (!body.argumentTypes().equals(Collections.nCopies(type.rank(), op.context().index()))) {
      throw op.error(
          "its block must take %s argument(s) of type index, not %s",
          type.rank(), body.argumentTypes());
    }
    if (!(body.lastOp() instanceof YieldOp exit) || exit.value().type() != type.elementType()) {
      throw op.error("its block must yield one %s", type.elementType());
    }
  }
}
