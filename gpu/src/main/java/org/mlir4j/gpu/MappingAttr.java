package org.mlir4j.gpu;

import org.mlir4j.dialects.scf.DeviceMapping;
import org.mlir4j.ir.DialectAttribute;
import org.mlir4j.ir.definition.As;
import org.mlir4j.schema.AttributeDef;
import org.mlir4j.schema.Enumeration;
import org.mlir4j.schema.Format;
import org.mlir4j.schema.Property;

/** Who runs one dimension of an {@code scf.forall}. */
@Format("`<` $id `>`")
public abstract class MappingAttr extends DialectAttribute implements DeviceMapping {
  /** An axis, or a digit of the number that counts through all three. */
  @Enumeration
  public enum Id {
    X,
    Y,
    Z,
    LINEAR_DIM_0,
    LINEAR_DIM_1,
    LINEAR_DIM_2,
    LINEAR_DIM_3,
    LINEAR_DIM_4,
    LINEAR_DIM_5,
    LINEAR_DIM_6,
    LINEAR_DIM_7,
    LINEAR_DIM_8,
    LINEAR_DIM_9
  }

  @Property
  public abstract Id id();

  /** The blocks of the grid. */
  @AttributeDef("gpu.block")
  public abstract static class Blocks extends MappingAttr {}

  /** The groups of four warps of a block. */
  @AttributeDef("gpu.warpgroup")
  public abstract static class Warpgroups extends MappingAttr {}

  /** The warps of a block. */
  @AttributeDef("gpu.warp")
  public abstract static class Warps extends MappingAttr {}

  /** The threads of a block. */
  @AttributeDef("gpu.thread")
  public abstract static class Threads extends MappingAttr {}

  /** The lanes of a warp. */
  @AttributeDef("gpu.lane")
  public abstract static class Lanes extends MappingAttr {}

  /** The bits of the processors that take part. */
  @AttributeDef("gpu.mask")
  @Format("`<` $mask `>`")
  public abstract static class Mask extends DialectAttribute implements DeviceMapping.Mask {
    @Property(As.U64.class)
    public abstract long mask();
  }

  /** Where a promoted buffer lies. */
  @AttributeDef("gpu.memory_space")
  @Format("`<` $addressSpace `>`")
  public abstract static class MemorySpace extends DialectAttribute implements DeviceMapping {
    @Property
    public abstract AddressSpace addressSpace();
  }
}
