package org.mlir4j.gpu.device;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.LongStream;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.kernel.NvvmKernels;
import org.mlir4j.gpu.kernel.Target;
import org.mlir4j.gpu.ptx.Ptx;

/** An NVIDIA GPU, with a context of its own and the default stream. The driver compiles our PTX. */
final class CudaDriver implements Driver {
  private static final int OUT_OF_MEMORY = 2;
  private static final int MOST_THREADS = 1;
  private static final int MOST_THREADS_X = 2;
  private static final int MOST_BLOCKS_X = 5;
  private static final int MOST_SHARED_BYTES = 97;

  private static final int DYNAMIC_SHARED_BYTES = 8;
  private static final int ERROR_LOG = 5;
  private static final int ERROR_LOG_BYTES = 6;
  private static final int TEXT_BYTES = 4096;
  private static final long DEFAULT_STREAM = 0;

  private final CudaLibrary cuda;
  private final int device;
  private final long context;
  private final String name;
  private final Limits limits;

  CudaDriver(CudaLibrary cuda) {
    this.cuda = cuda;
    cuda.call("cuInit", 0);
    device = (int) cuda.get("cuDeviceGet", 0);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment text = arena.allocate(TEXT_BYTES);
      cuda.call("cuDeviceGetName", text, TEXT_BYTES, device);
      name = text.getString(0);
    }
    limits =
        new Limits(
            alongAxes(MOST_BLOCKS_X),
            alongAxes(MOST_THREADS_X),
            attribute(MOST_THREADS),
            attribute(MOST_SHARED_BYTES));
    context = cuda.get("cuCtxCreate_v2", 0, device);
  }

  private List<Long> alongAxes(int x) {
    return List.of(attribute(x), attribute(x + 1), attribute(x + 2));
  }

  private long attribute(int which) {
    return cuda.get("cuDeviceGetAttribute", which, device);
  }

  /** The library, with the context made this thread's. */
  private CudaLibrary current() {
    cuda.call("cuCtxSetCurrent", context);
    return cuda;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Limits limits() {
    return limits;
  }

  @Override
  public Target target() {
    return Target.NVVM;
  }

  @Override
  public long allocate(long bytes) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment place = arena.allocate(ValueLayout.JAVA_LONG);
      int status = current().status("cuMemAlloc_v2", place, bytes);
      if (status == OUT_OF_MEMORY) {
        return 0;
      }
      cuda.check("cuMemAlloc", status);
      long memory = place.get(ValueLayout.JAVA_LONG, 0);
      // What an earlier process left there is not this program's to read.
      cuda.call("cuMemsetD8_v2", memory, 0, bytes);
      return memory;
    }
  }

  @Override
  public void free(long memory) {
    current().call("cuMemFree_v2", memory);
  }

  @Override
  public void upload(MemorySegment from, long memory) {
    await();
    cuda.copy("cuMemcpyHtoD_v2", memory, from, from.byteSize());
  }

  @Override
  public void download(long memory, long start, MemorySegment to) {
    await();
    cuda.copy("cuMemcpyDtoH_v2", to, memory + start, to.byteSize());
  }

  @Override
  public Loaded load(GPUModuleOp module, String kernel, int buffers) {
    NvvmKernels.lower(module);
    long function = compile(Ptx.of(module), Ptx.nameOf(kernel));
    return (size, spans, numbers) -> launch(function, size, spans, numbers);
  }

  private long compile(String text, String kernel) {
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment module = arena.allocate(ValueLayout.JAVA_LONG);
      MemorySegment log = arena.allocate(TEXT_BYTES);
      MemorySegment options = arena.allocateFrom(ValueLayout.JAVA_INT, ERROR_LOG, ERROR_LOG_BYTES);
      MemorySegment values =
          arena.allocateFrom(ValueLayout.JAVA_LONG, log.address(), TEXT_BYTES - 1);
      int status =
          current()
              .status("cuModuleLoadDataEx", module, arena.allocateFrom(text), 2, options, values);
      String said = log.getString(0).strip();
      cuda.check(said.isEmpty() ? "compiler" : "compiler (" + said + ")", status);
      return cuda.get(
          "cuModuleGetFunction", module.get(ValueLayout.JAVA_LONG, 0), arena.allocateFrom(kernel));
    }
  }

  private void launch(long function, Launch size, List<Span> buffers, long[] numbers) {
    // A flat memref is two pointers, an offset, a size that flat kernels do not read, and a stride.
    long[] values =
        LongStream.concat(
                buffers.stream()
                    .flatMapToLong(span ->
                        LongStream.of(span.memory(), span.memory() + span.start(), 0, 0, 1)),
                LongStream.of(numbers))
            .toArray();
    current();
    if (size.sharedBytes() > 0) {
      cuda.call("cuFuncSetAttribute", function, DYNAMIC_SHARED_BYTES, (int) size.sharedBytes());
    }
    try (Arena arena = Arena.ofConfined()) {
      long first = arena.allocateFrom(ValueLayout.JAVA_LONG, values).address();
      MemorySegment parameters =
          arena.allocateFrom(
              ValueLayout.JAVA_LONG,
              LongStream.range(0, values.length).map(i -> first + i * Long.BYTES).toArray());
      cuda.call(
          "cuLaunchKernel",
          function,
          size.blocks(0),
          size.blocks(1),
          size.blocks(2),
          size.threads(0),
          size.threads(1),
          size.threads(2),
          (int) size.sharedBytes(),
          DEFAULT_STREAM,
          parameters.address(),
          0L);
    }
  }

  @Override
  public void await() {
    int status = current().status("cuCtxSynchronize");
    // The driver prints for kernels through C's buffer.
    var _ = cuda.status("fflush", 0L);
    cuda.check("run of a kernel", status);
  }

  @Override
  public void close() {
    cuda.call("cuCtxDestroy_v2", context);
  }
}
