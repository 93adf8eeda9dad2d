package org.mlir4j.gpu.device;

import java.util.List;
import org.mlir4j.ir.MlirException;

/**
 * The largest launch that a device takes.
 *
 * @param threads those of a block in all
 * @param sharedBytes the workgroup memory of a block
 */
record Limits(List<Long> grid, List<Long> block, long threads, long sharedBytes) {
  /** Fails unless a launch fits, of a kernel that has so much workgroup memory of its own. */
  void check(Launch launch, long ownBytes) {
    for (int d = 0; d < 3; d++) {
      within(launch.grid().get(d), grid.get(d), "blocks in dimension " + "xyz".charAt(d));
      within(launch.block().get(d), block.get(d), "threads in dimension " + "xyz".charAt(d));
    }
    within(launch.block().stream().reduce(1L, (a, b) -> a * b), threads, "threads in a block");
    within(launch.sharedBytes() + ownBytes, sharedBytes, "bytes of workgroup memory");
  }

  private static void within(long count, long limit, String what) {
    if (count < 0 || count > limit) {
      throw MlirException.of(
          "the launch has %s %s, and the device allows 0 to %s", count, what, limit);
    }
  }
}
