package org.mlir4j.ir.trait;

import org.mlir4j.ir.Value;

/** The op's result shows the memory of one of its operands. */
public interface ViewLike extends Trait {
  /** The operand whose memory is shown; by default the first. */
  default Value viewSource() {
    return op().operandAt(0);
  }
}
