package org.mlir4j.gpu.device;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.mlir4j.dialects.memref.MemRef;
import org.mlir4j.gpu.GPUFuncOp;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.ir.Nesting;
import org.mlir4j.ir.builtin.ModuleOp;
import org.mlir4j.ir.type.MemRefType;
import org.mlir4j.runtime.Buffer;

/**
 * One kernel of a program. It is compiled for each size of block, which is usually known at once.
 */
final class DeviceKernel {
  private final Device device;
  private final GPUFuncOp source;
  private final int buffers;
  private final long sharedBytes;
  private final Map<List<Long>, Driver.Loaded> loaded = new HashMap<>();

  /** The function is alone in its gpu.module, as that is in its module. */
  DeviceKernel(Device device, GPUFuncOp source) {
    this.device = device;
    this.source = source;
    buffers = (int) source.type().inputs().stream().filter(MemRefType.class::isInstance).count();
    sharedBytes =
        source.workgroupAttributions().stream()
            .map(MemRef::typeOf)
            .mapToLong(type -> type.elementCount() * Elements.bytesOf(type.elementType()))
            .sum();
    int[] block = source.knownBlockSize();
    if (block != null) {
      device.run(driver ->
          load(
              driver,
              new Launch(
                  List.of(1L, 1L, 1L), IntStream.of(block).asLongStream().boxed().toList(), 0)));
    }
  }

  private Driver.Loaded load(Driver driver, Launch size) {
    driver.limits().check(size, sharedBytes);
    return loaded.computeIfAbsent(
        size.block(),
        _ ->
            Nesting.callOnLargeStack(() -> {
              GPUFuncOp copy =
                  requireNonNull(source.ancestor(ModuleOp.class))
                      .deepCopy()
                      .findAll(GPUFuncOp.class)
                      .getFirst();
              copy.setKnownBlockSize(IntStream.range(0, 3).map(size::threads).toArray());
              return driver.load(
                  requireNonNull(copy.ancestor(GPUModuleOp.class)), copy.name(), buffers);
            }));
  }

  /** The arguments are the numbers of a {@link Launch}, and then the kernel's own. */
  void launch(Mirrors mirrors, List<Object> arguments) {
    Launch size =
        Launch.of(arguments.subList(0, Launch.NUMBERS).stream().map(Long.class::cast).toList());
    List<Buffer> views =
        arguments.subList(Launch.NUMBERS, Launch.NUMBERS + buffers).stream()
            .map(Buffer.class::cast)
            .toList();
    long[] numbers =
        arguments.subList(Launch.NUMBERS + buffers, arguments.size()).stream()
            .mapToLong(Long.class::cast)
            .toArray();
    if (!size.isEmpty()) {
      List<Driver.Span> spans = views.stream().map(mirrors::onDevice).toList();
      device.run(driver -> load(driver, size).launch(size, spans, numbers));
    }
    views.forEach(mirrors::afterKernel);
  }
}
