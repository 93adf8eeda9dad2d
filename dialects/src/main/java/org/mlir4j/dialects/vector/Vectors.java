package org.mlir4j.dialects.vector;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.RankedTensorType;
import org.mlir4j.ir.type.VectorType;

/** Constraints on vector types. */
final class Vectors {
  private Vectors() {}

  /** A vector that is not scalable. */
  static final class Fixed extends TypeConstraint {
    Fixed() {
      super("a vector of fixed size");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof VectorType && !VectorType.isScalable(type);
    }
  }

  /** A vector of {@code i1}. */
  static final class OfBools extends TypeConstraint {
    OfBools() {
      super("a vector of i1");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof VectorType && type.elementOrSelf().isSignlessInteger(1);
    }
  }

  /** A vector of {@code i1} that has a dimension. */
  static final class Mask extends TypeConstraint {
    Mask() {
      super("a vector of i1, of rank 1 or more");
    }

    @Override
    public boolean accepts(Type type) {
      return Vector.rankOf(type) > 0 && type.elementOrSelf().isSignlessInteger(1);
    }
  }

  /** A vector of floats. */
  static final class OfFloats extends TypeConstraint {
    OfFloats() {
      super("a vector of floats");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof VectorType && type.elementOrSelf() instanceof FloatType;
    }
  }

  /** A vector of integers or indices that has a dimension. */
  static final class OfOffsets extends TypeConstraint {
    OfOffsets() {
      super("a vector of integers or indices, of rank 1 or more");
    }

    @Override
    public boolean accepts(Type type) {
      return Vector.rankOf(type) > 0 && type.elementOrSelf().isIntegerOrIndex();
    }
  }

  /** What a vector can be read from. */
  static final class Storage extends TypeConstraint {
    Storage() {
      super("a ranked memref or tensor");
    }

    @Override
    public boolean accepts(Type type) {
      return is(type);
    }

    static boolean is(Type type) {
      return type instanceof MemRefType || type instanceof RankedTensorType;
    }
  }

  /** Throws unless a value is a scalar or a vector with the elements of another. */
  static void verifySameElements(Operation op, Value value, Value like) {
    Type type = value.type();
    if ((type instanceof VectorType vector ? vector.elementType() : type)
        != like.type().elementOrSelf()) {
      throw op.error("%s and %s must have the same element type", type, like.type());
    }
  }
}
