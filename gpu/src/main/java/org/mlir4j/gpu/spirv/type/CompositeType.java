package org.mlir4j.gpu.spirv.type;

import org.mlir4j.ir.Type;

/**
 * A type whose values have members that are picked by number. Vectors are such too: see {@link
 * SpirvType#isComposite}.
 */
public abstract class CompositeType extends SpirvType {
  /** How many members it has, or -1 if that is not known until it runs. */
  public long memberCount() {
    return -1;
  }

  /** The type of a member. */
  public Type member(int index) {
    return parts().getFirst();
  }
}
