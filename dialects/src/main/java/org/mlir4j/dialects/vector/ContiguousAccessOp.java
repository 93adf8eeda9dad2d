package org.mlir4j.dialects.vector;

import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.ir.type.VectorType;

/** An access to neighbouring elements of a memref, as one vector. */
public abstract class ContiguousAccessOp extends Operation {
  /** Throws unless the vector can be read from, or written to, the memref at so many indices. */
  final void verifyAccess(Value memref, int indexCount, Value value) {
    MemRef.verifyIndexCount(this, memref, indexCount);
    MemRefType type = MemRef.typeOf(memref);
    VectorType vector = (VectorType) value.type();
    if (type.elementType() != vector && type.elementType() != vector.elementType()) {
      throw error("%s holds neither %s nor its elements", type, vector);
    }
    if (type.elementType() != vector && vector.rank() > type.rank()) {
      throw error("%s has more dimensions than %s", vector, type);
    }
    boolean isOneElement = !VectorType.isScalable(vector) && vector.elementCount() == 1;
    if (!isOneElement && !MemRef.hasUnitStride(type)) {
      throw error("the last dimension of %s must have stride 1", type);
    }
  }
}
