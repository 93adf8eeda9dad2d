package org.mlir4j.dialects.memref;

import static java.util.Objects.requireNonNull;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Type;
import org.mlir4j.ir.attribute.StridedLayoutAttr;
import org.mlir4j.ir.definition.TypeConstraint;
import org.mlir4j.ir.type.BaseMemRefType;
import org.mlir4j.ir.type.FloatType;
import org.mlir4j.ir.type.MemRefType;

/** The types that memref's ops take. */
final class Constraints {
  private Constraints() {}

  static final class Strided extends TypeConstraint {
    Strided() {
      super("a ranked memref with a strided layout");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof MemRefType memref
          && (memref.layout() == null || memref.strided() != null);
    }
  }

  static final class OneDimensional extends TypeConstraint {
    OneDimensional() {
      super("a memref of rank 1");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof MemRefType memref && memref.rank() == 1;
    }
  }

  static final class OfAtomics extends TypeConstraint {
    OfAtomics() {
      super("a ranked memref of signless integers or floats");
    }

    @Override
    public boolean accepts(Type type) {
      return type instanceof MemRefType memref
          && (memref.elementType().isSignlessInteger()
              || memref.elementType() instanceof FloatType);
    }
  }

  /** Throws unless two memrefs lie in one memory space. */
  static void verifySameSpace(Operation op, BaseMemRefType from, BaseMemRefType to) {
    if (from.memorySpace() != to.memorySpace()) {
      throw op.error("%s and %s lie in different memory spaces", from, to);
    }
  }

  /** Throws unless a memref is row-major. */
  static void verifyIdentityLayout(Operation op, Type type) {
    if (type instanceof MemRefType ranked && !ranked.hasIdentityLayout()) {
      throw op.error("%s must have the identity layout", type);
    }
  }

  /** The offset and strides of a memref that is known to have them. */
  static StridedLayoutAttr strided(MemRefType type) {
    return requireNonNull(type.strided());
  }
}
