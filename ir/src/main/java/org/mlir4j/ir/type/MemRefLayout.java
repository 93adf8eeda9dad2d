package org.mlir4j.ir.type;

import org.mlir4j.ir.Attribute;
import org.mlir4j.ir.affine.AffineMap;

/** An attribute that says where each element of a memref lies. */
public interface MemRefLayout {
  /** This attribute. */
  default Attribute attribute() {
    return (Attribute) this;
  }

  /** The map from indices to a position, or to the indices of a row-major buffer. */
  AffineMap layoutMap();

  /** The rank of the memrefs that it suits. */
  default int layoutRank() {
    return layoutMap().dimCount();
  }
}
