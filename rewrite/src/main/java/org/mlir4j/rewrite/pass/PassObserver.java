package org.mlir4j.rewrite.pass;

import java.util.List;
import org.mlir4j.ir.Operation;

/** Is told of each run of a pass on an op, to print or time it. */
public interface PassObserver {
  /** The pass is about to run. */
  default void before(ScheduledPass pass, Operation op) {}

  /** The pass ran, and the op was verified if that is asked for. */
  default void after(ScheduledPass pass, Operation op) {}

  /** The pass could not rewrite an op, for these reasons, and left it. */
  default void leftBehind(ScheduledPass pass, Operation op, List<String> reasons) {}

  /** The pass threw, or left the op invalid. */
  default void failed(ScheduledPass pass, Operation op) {}

  /**
   * Whether it may be called on several threads at once. If not, passes run on one op at a time,
   * and the observer may read all of the IR.
   */
  default boolean isThreadSafe() {
    return false;
  }
}
