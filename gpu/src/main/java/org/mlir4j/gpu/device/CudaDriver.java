package org.mlir4j.gpu.device;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.stream.IntStream;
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

  private final CudaLibrary cuda = new CudaLibrary();
  private final int device;
  private final long context;
  private final String name;
  private final Limits limits;

  CudaDriver() {
    cuda.call("cuInit", 0);
    device = (int) cuda.get("cuDeviceGet", 0);
    MemorySegment text = MemorySegment.ofArray(new byte[TEXT_BYTES]);
    cuda.call("cuDeviceGetName", text, TEXT_BYTES, device);
    name = text.getString(0);
    limits =
        new Limits(
            IntStream.range(0, 3)
                .mapToObj(d -> cuda.get("cuDeviceGetAttribute", MOST_BLOCKS_X + d, device))
                .toList(),
            IntStream.range(0, 3)
                .mapToObj(d -> cuda.get("cuDeviceGetAttribute", MOST_THREADS_X + d, device))
                .toList(),
            attribute(MOST_THREADS),
            attribute(MOST_SHARED_BYTES));
    context = cuda.get("cuCtxCreate_v2", 0, device);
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
    long[] memory = {0};
    int status = current().status("cuMemAlloc_v2", MemorySegment.ofArray(memory), bytes);
    if (status == OUT_OF_MEMORY) {
      return 0;
    }
    cuda.check("cuMemAlloc", status);
    // What an earlier process left there is not this program's to read.
    cuda.call("cuMemsetD8_v2", memory[0], 0, bytes);
    return memory[0];
  }

  @Override
  public void free(long memory) {
    current().call("cuMemFree_v2", memory);
  }

  @Override
  public void upload(MemorySegment from, long memory) {
    current().call("cuMemcpyHtoD_v2", memory, from, from.byteSize());
  }

  @Override
  public void download(long memory, long start, MemorySegment to) {
    await();
    cuda.call("cuMemcpyDtoH_v2", to, memory + start, to.byteSize());
  }

  @Override
  public Loaded load(GPUModuleOp module, String kernel, int buffers) {
    NvvmKernels.lower(module);
    long function;
    try (Arena arena = Arena.ofConfined()) {
      long[] loaded = {0};
      MemorySegment log = arena.allocate(TEXT_BYTES);
      int status =
          current()
              .status(
                  "cuModuleLoadDataEx",
                  MemorySegment.ofArray(loaded),
                  arena.allocateFrom(Ptx.of(module)),
                  2,
                  MemorySegment.ofArray(new int[] {ERROR_LOG, ERROR_LOG_BYTES}),
                  MemorySegment.ofArray(new long[] {log.address(), TEXT_BYTES - 1}));
      cuda.check(
          "compiler" + (log.getString(0).isEmpty() ? "" : " (" + log.getString(0).strip() + ")"),
          status);
      function = cuda.get("cuModuleGetFunction", loaded[0], arena.allocateFrom(Ptx.nameOf(kernel)));
    }
    return (size, spans, numbers) -> launch(function, size, spans, numbers);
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
