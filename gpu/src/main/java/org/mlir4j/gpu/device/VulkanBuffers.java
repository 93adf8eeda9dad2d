package org.mlir4j.gpu.device;

import static java.util.Objects.requireNonNull;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_STORAGE_BUFFER_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_DST_BIT;
import static org.lwjgl.vulkan.VK10.VK_BUFFER_USAGE_TRANSFER_SRC_BIT;
import static org.lwjgl.vulkan.VK10.VK_ERROR_OUT_OF_DEVICE_MEMORY;
import static org.lwjgl.vulkan.VK10.VK_ERROR_TOO_MANY_OBJECTS;
import static org.lwjgl.vulkan.VK10.VK_SUCCESS;
import static org.lwjgl.vulkan.VK10.vkAllocateMemory;
import static org.lwjgl.vulkan.VK10.vkBindBufferMemory;
import static org.lwjgl.vulkan.VK10.vkCreateBuffer;
import static org.lwjgl.vulkan.VK10.vkDestroyBuffer;
import static org.lwjgl.vulkan.VK10.vkFreeMemory;
import static org.lwjgl.vulkan.VK10.vkGetBufferMemoryRequirements;
import static org.lwjgl.vulkan.VK10.vkGetPhysicalDeviceMemoryProperties;
import static org.lwjgl.vulkan.VK10.vkMapMemory;

import java.lang.foreign.MemorySegment;
import java.nio.LongBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.vulkan.VkBufferCreateInfo;
import org.lwjgl.vulkan.VkDevice;
import org.lwjgl.vulkan.VkMemoryAllocateInfo;
import org.lwjgl.vulkan.VkMemoryRequirements;
import org.lwjgl.vulkan.VkPhysicalDeviceMemoryProperties;

/** The buffers of a Vulkan device, each with memory of its own. */
final class VulkanBuffers implements AutoCloseable {
  private final VkDevice device;
  private final Map<Long, Long> memories = new HashMap<>();

  VulkanBuffers(VkDevice device) {
    this.device = device;
  }

  /**
   * A buffer in the first kind of memory that has the flags; 0 if there is none, or too little of
   * it.
   */
  long allocate(long bytes, int flags) {
    long buffer =
        VulkanCalls.create(
            "vkCreateBuffer",
            (stack, handle) ->
                vkCreateBuffer(
                    device,
                    VkBufferCreateInfo.calloc(stack)
                        .sType$Default()
                        .size(bytes)
                        .usage(
                            VK_BUFFER_USAGE_STORAGE_BUFFER_BIT
                                | VK_BUFFER_USAGE_TRANSFER_SRC_BIT
                                | VK_BUFFER_USAGE_TRANSFER_DST_BIT),
                    null,
                    handle));
    try (MemoryStack stack = MemoryStack.stackPush()) {
      VkMemoryRequirements needs = VkMemoryRequirements.malloc(stack);
      vkGetBufferMemoryRequirements(device, buffer, needs);
      VkPhysicalDeviceMemoryProperties kinds = VkPhysicalDeviceMemoryProperties.malloc(stack);
      vkGetPhysicalDeviceMemoryProperties(device.getPhysicalDevice(), kinds);
      int kind =
          IntStream.range(0, kinds.memoryTypeCount())
              .filter(i ->
                  (needs.memoryTypeBits() >> i & 1) != 0
                      && (kinds.memoryTypes(i).propertyFlags() & flags) == flags)
              .findFirst()
              .orElse(-1);
      LongBuffer memory = stack.mallocLong(1);
      int status =
          kind < 0
              ? VK_ERROR_OUT_OF_DEVICE_MEMORY
              : vkAllocateMemory(
                  device,
                  VkMemoryAllocateInfo.calloc(stack)
                      .sType$Default()
                      .allocationSize(needs.size())
                      .memoryTypeIndex(kind),
                  null,
                  memory);
      if (status != VK_SUCCESS) {
        vkDestroyBuffer(device, buffer, null);
      }
      if (status == VK_ERROR_OUT_OF_DEVICE_MEMORY || status == VK_ERROR_TOO_MANY_OBJECTS) {
        return 0;
      }
      VulkanCalls.check("vkAllocateMemory", status);
      memories.put(buffer, memory.get(0));
      VulkanCalls.check("vkBindBufferMemory", vkBindBufferMemory(device, buffer, memory.get(0), 0));
      return buffer;
    }
  }

  /** The bytes of a buffer that the host can see, until it is freed. */
  MemorySegment map(long buffer, long bytes) {
    try (MemoryStack stack = MemoryStack.stackPush()) {
      PointerBuffer address = stack.mallocPointer(1);
      VulkanCalls.check(
          "vkMapMemory",
          vkMapMemory(device, requireNonNull(memories.get(buffer)), 0, bytes, 0, address));
      return MemorySegment.ofAddress(address.get(0)).reinterpret(bytes);
    }
  }

  void free(long buffer) {
    vkDestroyBuffer(device, buffer, null);
    vkFreeMemory(device, requireNonNull(memories.remove(buffer)), null);
  }

  @Override
  public void close() {
    List.copyOf(memories.keySet()).forEach(this::free);
  }
}
