package org.mlir4j.gpu;

import java.util.Arrays;
import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.Context;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.DenseArrayAttr;
import org.mlir4j.ir.definition.As;
import org.mlir4j.ir.definition.ConfinedKind;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.IndexType;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;

/** The constraints of this dialect's operands, results and properties. */
final class Takes {
  private Takes() {}

  static boolean isNamed(Type type, String... names) {
    return type.isNumber() && Arrays.asList(names).contains(type.toString());
  }

  /** The one instance of a type without parameters. */
  abstract static class Named extends TypeConstraint.Exact {
    private final String name;

    Named(String name) {
      super("!" + name);
      this.name = name;
    }

    @Override
    public Type type(Context context) {
      return (Type) context.typeDefinition(name).get();
    }
  }

  static final class Token extends Named {
    Token() {
      super("gpu.async.token");
    }
  }

  static final class Dense extends Named {
    Dense() {
      super("gpu.sparse.dntensor_handle");
    }
  }

  static final class Sparse extends Named {
    Sparse() {
      super("gpu.sparse.spmat_handle");
    }
  }

  static final class Product extends Named {
    Product() {
      super("gpu.sparse.spgemmop_handle");
    }
  }

  static final class Size extends TypeConstraint {
    Size() {
      super("index, i32 or i64");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof IndexType || type.isSignlessInteger(32) || type.isSignlessInteger(64);
    }
  }

  static final class Printable extends TypeConstraint {
    Printable() {
      super("an integer, an index or a float");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isIntegerOrIndex() || type instanceof FloatType;
    }
  }

  static final class Scalar extends TypeConstraint {
    Scalar() {
      super("a signless integer or a float");
    }

    @Override
    public boolean accepts(Type type) {
      return type.isSignlessInteger() || type instanceof FloatType;
    }
  }

  static final class ScalarOrVector extends TypeConstraint {
    ScalarOrVector() {
      super("a signless integer, a float, or a 1-D vector of them of fixed length");
    }

    @Override
    public boolean accepts(Type type) {
      Type element =
          type instanceof VectorType vector && vector.rank() == 1 && !vector.isScalable(0)
              ? vector.elementType()
              : type;
      return element.isSignlessInteger() || element instanceof FloatType;
    }
  }

  static final class MatrixMemory extends TypeConstraint {
    MatrixMemory() {
      super("a memref of i8, i32, f16, f32, f64 or 1-D vectors of them");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof MemRefType memref
          && isNamed(
              memref.elementType() instanceof VectorType vector && vector.rank() == 1
                  ? vector.elementType()
                  : memref.elementType(),
              "i8",
              "i32",
              "f16",
              "f32",
              "f64");
    }
  }

  static final class ThreeSizes extends ConfinedKind<int[]> {
    ThreeSizes() {
      super(new As.I32Array(), "an array of three i32");
    }

    @Override
    protected boolean allows(Attribute attribute) {
      return ((DenseArrayAttr) attribute).size() == 3;
    }
  }

  static final class Matrix extends TypeConstraint {
    Matrix() {
      super("!gpu.mma_matrix");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof MMAMatrixType;
    }
  }
}
