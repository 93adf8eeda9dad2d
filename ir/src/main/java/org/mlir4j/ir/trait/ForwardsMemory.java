package org.mlir4j.ir.trait;

import java.util.List;
import org.mlir4j.ir.OpResult;
import org.mlir4j.ir.Value;

/** Each result of the op is one of its operands, as for a select, and so shows that memory. */
public interface ForwardsMemory extends Trait {
  /** The operands that a result may be. */
  List<Value> sourcesOf(OpResult result);
}
