package org.mlir4j.ir.trait;

import java.util.List;
import org.mlir4j.ir.Region;

/** The op runs regions repeatedly. */
public interface LoopLike extends Trait {
  /** The regions that repeat; by default all. */
  default List<Region> loopRegions() {
    return op().allRegions();
  }
}
