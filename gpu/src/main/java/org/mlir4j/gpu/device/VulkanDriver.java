package org.mlir4j.gpu.device;

import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_CACHED_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
import static org.lwjgl.vulkan.VK10.VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.VK_WHOLE_SIZE;
import static org.lwjgl.vulkan.VK10.vkCmdCopyBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdFillBuffer;
import static org.lwjgl.vulkan.VK10.vkCmdUpdateBuffer;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.List;
import org.lwjgl.vulkan.VkBufferCopy;
import org.mlir4j.gpu.GPUModuleOp;
import org.mlir4j.gpu.kernel.SpirvKernels;
import org.mlir4j.gpu.kernel.Target;
import org.mlir4j.gpu.spirv.binary.SpirvBinary;
import org.mlir4j.ir.MlirException;

/**
 * A Vulkan device. Buffers lie in its own memory, and are copied through one that the host can see.
 */
final class VulkanDriver implements Driver {
  private static final long STAGING_BYTES = 16 << 20;

  /** So few bytes travel inside a command, which saves waiting for the device. */
  private static final long INLINE_BYTES = 4096;

  private static final int VISIBLE =
      VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;

  private final VulkanDevice device = new VulkanDevice();
  private final VulkanBuffers buffers = new VulkanBuffers(device.device);
  private final VulkanCommands commands = new VulkanCommands(device);
  private final List<VulkanPipeline> pipelines = new ArrayList<>();
  private final long staging;
  private final MemorySegment staged;

  VulkanDriver() {
    long cached = buffers.allocate(STAGING_BYTES, VISIBLE | VK_MEMORY_PROPERTY_HOST_CACHED_BIT);
    staging = cached != 0 ? cached : buffers.allocate(STAGING_BYTES, VISIBLE);
    VulkanCalls.check(
        "vkAllocateMemory", staging == 0 ? VK_ERROR_OUT_OF_DEVICE_MEMORY : VK_SUCCESS);
    staged = buffers.map(staging, STAGING_BYTES);
  }

  @Override
  public String name() {
    return device.name;
  }

  @Override
  public Limits limits() {
    return device.limits;
  }

  @Override
  public Target target() {
    return Target.SPIRV;
  }

  @Override
  public long allocate(long bytes) {
    if (bytes > device.largestBuffer) {
      throw MlirException.of(
          "a buffer has %s bytes, and %s allows %s", bytes, name(), device.largestBuffer);
    }
    long buffer = buffers.allocate(bytes, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    if (buffer != 0) {
      // What an earlier process left there is not this program's to read.
      commands.add((recording, _) -> vkCmdFillBuffer(recording, buffer, 0, VK_WHOLE_SIZE, 0));
    }
    return buffer;
  }

  @Override
  public void free(long memory) {
    await();
    buffers.free(memory);
  }

  @Override
  public void upload(MemorySegment from, long memory) {
    long bytes = from.byteSize();
    if (bytes <= INLINE_BYTES && bytes % Integer.BYTES == 0) {
      commands.add((recording, _) ->
          vkCmdUpdateBuffer(recording, memory, 0, from.toArray(ValueLayout.JAVA_INT_UNALIGNED)));
      return;
    }
    for (long done = 0; done < bytes; done += STAGING_BYTES) {
      long length = Math.min(STAGING_BYTES, bytes - done);
      MemorySegment.copy(from, done, staged, 0, length);
      copy(staging, 0, memory, done, length);
    }
  }

  @Override
  public void download(long memory, long start, MemorySegment to) {
    for (long done = 0; done < to.byteSize(); done += STAGING_BYTES) {
      long length = Math.min(STAGING_BYTES, to.byteSize() - done);
      copy(memory, start + done, staging, 0, length);
      MemorySegment.copy(staged, 0, to, done, length);
    }
  }

  private void copy(long source, long from, long target, long to, long length) {
    commands.add((recording, stack) ->
        vkCmdCopyBuffer(
            recording,
            source,
            target,
            VkBufferCopy.calloc(1, stack).srcOffset(from).dstOffset(to).size(length)));
    await();
  }

  @Override
  public Loaded load(GPUModuleOp module, String kernel, int count) {
    if (count > device.mostBuffers) {
      throw MlirException.of(
          "the kernel needs %s buffers, and %s allows %s", count, name(), device.mostBuffers);
    }
    byte[] binary =
        SpirvBinary.write(SpirvKernels.lower(module, device.capabilities, device.subgroupSize));
    pipelines.add(new VulkanPipeline(device, commands, binary, kernel, count));
    return pipelines.getLast();
  }

  @Override
  public void await() {
    commands.finish();
  }

  @Override
  public void close() {
    pipelines.forEach(VulkanPipeline::close);
    commands.close();
    buffers.close();
    device.close();
  }
}
