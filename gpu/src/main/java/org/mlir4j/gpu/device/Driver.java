package org.mlir4j.gpu.device;

import java.lang.foreign.MemorySegment;
import java.util.List;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.kernel.Target;
import org.mlir4j.ir.MlirException;

/**
 * One open GPU. Work runs in the order in which it is given. A failure is an {@link MlirException};
 * one thread calls at a time.
 */
interface Driver extends AutoCloseable {
  /** What the device calls itself. */
  String name();

  Limits limits();

  Target target();

  /** The handle of new device memory; 0 if there is not enough. */
  long allocate(long bytes);

  void free(long memory);

  /** Copies to the start of the memory. */
  void upload(MemorySegment from, long memory);

  /** Copies from a byte of the memory on, once all earlier work is done. */
  void download(long memory, long start, MemorySegment to);

  /** Compiles a kernel whose block size is stated. It may change the module. */
  Loaded load(GPUModuleOp module, String kernel, int buffers);

  /** Waits until all work is done. */
  void await();

  @Override
  void close();

  /** A kernel that is ready to run. */
  interface Loaded {
    void launch(Launch size, List<Span> buffers, long[] numbers);
  }

  /** The bytes of some memory from {@code start} to {@code end}. */
  record Span(long memory, long start, long end) {}
}
