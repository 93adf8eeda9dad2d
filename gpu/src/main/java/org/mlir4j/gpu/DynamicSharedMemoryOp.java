package org.mlir4j.gpu;

import org.mlir4j.ir.Operation;
import org.mlir4j.ir.Value;
import org.mlir4j.ir.trait.Pure;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Op;
import org.mlir4j.schema.Result;

/** The workgroup memory whose size the launch gave. */
@Op("gpu.dynamic_shared_memory")
@Format("attr-dict `:` type($resultMemref)")
public abstract class DynamicSharedMemoryOp extends Operation implements Pure {
  @Result(MemRefType.class)
  public abstract Value resultMemref();

  @Override
  protected void verifySelf() {
    MemRefType type = (MemRefType) resultMemref().type();
    if (type.rank() != 1
        || type.hasStaticShape()
        || !type.elementType().isSignlessInteger(8)
        || AddressSpace.of(type) != AddressSpace.WORKGROUP) {
      throw error("its type must be memref<?xi8, #gpu.address_space<workgroup>>, not %s", type);
    }
  }
}
